import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { quote } from '../refusal/quote';
import { encodingOf } from '../text/encoding';

/** Variables that no flag stands for, as a flag's value is there for anyone to see. */
const SECRETS = ['LIVE_LANES_STAFF_TOKEN', 'LIVE_LANES_TOKEN'];
/** These go by the file's own folder, so that a command does the same from any other. */
const PATHS = {
  DATABASE_URL: 'live-lanes.db',
  LIVE_LANES_QUEUE: 'live-lanes-bridge.queue',
  LIVE_LANES_BACKUPS: '',
};

/** Gives each command `--config`. The file is read before the variables are, and fills in those that are not set. */
export function addConfigOption(commands: readonly Command[]): void {
  const known = [
    ...SECRETS,
    ...commands.flatMap(({ options }) => options.flatMap(({ envVar }) => envVar ?? [])),
  ];
  for (const command of commands)
    command
      .option('--config <file>', 'a file of variables, as init writes it')
      .on('option:config', (file: string) => load(file, known));
}

export function readConfig(file: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (cause) {
    throw new Error(`Cannot read the settings: ${(cause as Error).message}.`, { cause });
  }
  return parseEnv(new TextDecoder(encodingOf(bytes)).decode(bytes)) as Record<string, string>;
}

function load(file: string, known: readonly string[]): void {
  const given = Object.fromEntries(
    Object.entries(readConfig(file)).filter(([, value]) => value.trim()),
  );
  if (Object.keys(given).length === 0) throw new Error(`${file} has no settings.`);
  const unknown = Object.keys(given).find(
    (name) => /^live.?lanes/i.test(name) && !known.includes(name),
  );
  if (unknown) throw new Error(`There is no setting ${quote(unknown)}, as ${file} has it.`);
  if (given.TZ) checkTimeZone(given.TZ);
  for (const [name, usual] of Object.entries(PATHS)) {
    const path = given[name]?.trim() ?? usual;
    if (path && !/^([a-z]+:\/\/|:memory:$)/i.test(path)) given[name] = resolve(dirname(file), path);
  }
  for (const [name, value] of Object.entries(given))
    if (!process.env[name]?.trim()) process.env[name] = value;
}

/** Node would take one that it does not know for UTC. */
function checkTimeZone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new Error(`There is no time zone ${quote(timeZone)}. TZ is such as Europe/London.`);
  }
}
