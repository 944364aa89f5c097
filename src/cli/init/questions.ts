import { homedir } from 'node:os';
import { createInterface } from 'node:readline/promises';
import { checkName, MAX_LANE } from '../../game/checks';
import { printable } from '../../refusal/quote';
import { wholeNumber } from '../options';

export interface InitFlags {
  readonly centreName?: string;
  readonly lanes?: number;
  readonly backups?: string;
  readonly database?: string;
  readonly port: number;
  readonly user?: string;
}

const checkCentreName = (text: string): string => checkName(text, "The centre's name");

/** Asks for what is missing, if there is a terminal. */
export async function withAnswers(
  flags: InitFlags,
): Promise<InitFlags & { centreName: string; lanes: number }> {
  const { centreName, lanes } = flags;
  if (!process.stdin.isTTY) {
    if (centreName === undefined || lanes === undefined)
      throw new Error('Give --centre-name NAME and --lanes N.');
    return { ...flags, centreName: checkCentreName(centreName), lanes };
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Unlike `question`, this loses no line that was typed ahead, and ends with Ctrl-D.
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async <Answer>(question: string, read: (text: string) => Answer): Promise<Answer> => {
    for (;;) {
      terminal.setPrompt(`${question} `);
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw new Error('Nothing was set up.');
      try {
        return read(line.value);
      } catch (error) {
        console.log(printable((error as Error).message));
      }
    }
  };
  const orNone = (text: string): string | undefined =>
    text.trim().replace(/^~(?=\/)/, homedir()) || undefined;
  try {
    return {
      ...flags,
      centreName:
        centreName === undefined
          ? await ask('What is the centre called?', checkCentreName)
          : checkCentreName(centreName),
      lanes: lanes ?? (await ask('How many lanes has it?', wholeNumber(1, MAX_LANE))),
      backups:
        flags.backups ??
        (await ask(
          'Which folder on another disk is for backups? Enter keeps them on this one.',
          orNone,
        )),
    };
  } finally {
    terminal.close();
  }
}
