#!/usr/bin/env node
import { Command, type Option } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../refusal/quote';
import { bridgeCommand } from './bridge';
import { addConfigOption } from './config';
import type { InitFlags } from './init/questions';
import { withOptions } from './options';
import type { PairFlags } from './pair';
import { scoreCommand } from './score/score';
import { serveCommand, serveOptions } from './settings';

// Before graphql loads. Its checks for development take about a tenth of a request's CPU.
process.env.NODE_ENV ??= 'production';

/** Read at once, as it changes if the parent ends while the server is starting. */
const PARENT = process.ppid;

const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

const program = new Command('live-lanes')
  .description(description)
  .version(version)
  .enablePositionalOptions();

// Most commands load their code when they run, so that `score` starts quickly.
program.addCommand(
  serveCommand(async (settings) => (await import('./serve.js')).serve(settings, PARENT)),
);
program.addCommand(scoreCommand());
program.addCommand(bridgeCommand());

withOptions(program.command('init'), settingsNamed('centreName', 'lanes', 'backups', 'port'))
  .description('set a centre up in a new folder: its settings, database, backups and service')
  .argument('<folder>')
  .option('--database <where>', 'a postgres:// URL, or a SQLite file that you have already')
  .option('--user <name>', 'as root: who is to own it and run it')
  .action(async (folder: string, flags: InitFlags) =>
    (await import('./init/init.js')).init(folder, flags),
  );
withOptions(program.command('pair'), settingsNamed('host', 'port'))
  .description('make a desk of the device that shows this code')
  .argument('<code...>')
  .option('--label <name>', "what the desk's changes are put down to", 'Desk')
  .option('--only', 'revoke every other desk')
  .action(async (code: string[], flags: PairFlags) =>
    (await import('./pair.js')).pairDesk(code.join(''), flags),
  );
program
  .command('copy')
  .description('copy every game into an empty database: a backup, or a move to PostgreSQL')
  .argument(
    '<from>',
    'a SQLite file or a postgres:// URL; it may be in use. With --config, leave it out',
  )
  .argument('[to]', 'a new SQLite file or a postgres:// URL')
  .action(async (first: string, to: string | undefined, _flags: unknown, command: Command) =>
    (await import('./copy.js')).copy(
      to === undefined ? configuredDatabase(command) : first,
      to ?? first,
    ),
  );
program
  .command('restore')
  .description('put a backup in the place of all that a database holds')
  .argument('<backup>', 'a SQLite file or a postgres:// URL')
  .argument('[database]', 'the same; stop its servers first. With --config, leave it out')
  .action(async (backup: string, database: string | undefined, _flags: unknown, command: Command) =>
    (await import('./restore/restore.js')).restore(backup, database ?? configuredDatabase(command)),
  );

function settingsNamed(...names: string[]): Option[] {
  return serveOptions().filter((option) => names.includes(option.attributeName()));
}

function configuredDatabase(command: Command): string {
  if (command.optsWithGlobals().config && process.env.DATABASE_URL) return process.env.DATABASE_URL;
  throw new Error(`${command.name()} needs two databases, or one and --config FILE.`);
}

const commands = program.commands.flatMap((each) => [each, ...each.commands]);
addConfigOption([program, ...commands]);

// commander repeats what was typed, which must stay text on the terminal.
for (const command of commands) {
  command.configureOutput({
    outputError: (text, write) =>
      write(text.replace(/^error:/, 'live-lanes:').replace(/.+/g, printable)),
  });
}

// A reader such as `head` may stop reading. That is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`live-lanes: ${printable(message)}\n`, () => process.exit(1));
});
