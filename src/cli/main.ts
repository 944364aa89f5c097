#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { printable } from '../quote';
import { scoreCommand } from './score/score';
import { readSettings, type ServeFlags, withServeFlags } from './settings';

const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

const program = new Command('live-lanes')
  .description(description)
  .version(version)
  .enablePositionalOptions();

// `serve` and `copy` load their code when they run, so that `score` starts quickly.
withServeFlags(program.command('serve'))
  .description('serve the API, the pages and the playground')
  .action(async (flags: ServeFlags) => {
    const settings = readSettings(flags, process.env);
    await (await import('./serve.js')).serve(settings);
  });

program.addCommand(scoreCommand());

program
  .command('copy')
  .description('copy every game into an empty database: a backup, or a move to PostgreSQL')
  .argument('<from>', 'a SQLite file or a postgres:// URL; it may be in use')
  .argument('<to>', 'a new SQLite file or a postgres:// URL')
  .action(async (from: string, to: string) => (await import('./copy.js')).copy(from, to));

// A reader such as `head` may stop reading. That is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`live-lanes: ${printable(message)}\n`, () => process.exit(1));
});
