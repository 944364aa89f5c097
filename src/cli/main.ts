#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { printable } from '../refusal/quote';
import { scoreCommand } from './score/score';
import { serveCommand } from './settings';
import { bridgeCommand } from './bridge';

// Before graphql loads. Its checks for development take about a tenth of a request's CPU.
process.env.NODE_ENV ??= 'production';

const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

const program = new Command('live-lanes')
  .description(description)
  .version(version)
  .enablePositionalOptions();

// Most commands load their code when they run, so that `score` starts quickly.
program.addCommand(serveCommand(async (settings) => (await import('./serve.js')).serve(settings)));
program.addCommand(scoreCommand());
program.addCommand(bridgeCommand());

program
  .command('copy')
  .description('copy every game into an empty database: a backup, or a move to PostgreSQL')
  .argument('<from>', 'a SQLite file or a postgres:// URL; it may be in use')
  .argument('<to>', 'a new SQLite file or a postgres:// URL')
  .action(async (from: string, to: string) => (await import('./copy.js')).copy(from, to));

program
  .command('restore')
  .description('put a backup in the place of all that a database holds')
  .argument('<backup>', 'a SQLite file or a postgres:// URL, as made by copy')
  .argument('<database>', 'a SQLite file or a postgres:// URL; stop its servers first')
  .action(async (backup: string, database: string) =>
    (await import('./restore.js')).restore(backup, database),
  );

// commander repeats what was typed, which must stay text on the terminal.
for (const command of program.commands.flatMap((each) => [each, ...each.commands])) {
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
