import { type Command, InvalidArgumentError, Option } from 'commander';

export function withOptions(command: Command, options: readonly Option[]): Command {
  for (const option of options) {
    command.addOption(option);
    // A blank variable counts as unset, where commander would take it for a value.
    if (option.envVar && !process.env[option.envVar]?.trim()) delete process.env[option.envVar];
  }
  return command;
}

export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be blank.');
  return text.trim();
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max)
      return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** It takes a value, because commander would turn a plain switch on for a variable that says "false". */
export function onOrOff(flag: string, description: string): Option {
  return new Option(`${flag} [on]`, description)
    .preset('true')
    .default(false)
    .argParser((text) => {
      if (/^(1|true|yes|on)$/i.test(text.trim())) return true;
      if (/^(0|false|no|off)$/i.test(text.trim())) return false;
      throw new InvalidArgumentError('It must be true or false.');
    });
}

export function inAnyCase(option: Option): Option {
  const choose = option.parseArg?.bind(option);
  return option.argParser((text, previous) => choose?.(text.trim().toLowerCase(), previous));
}
