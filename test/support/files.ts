import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onCleanup } from './cleanup';

/** npm runs every script here. */
export const ROOT = process.cwd();

/** A path in a new folder that is removed after the test. */
export function scratchPath(name = 'test.db') {
  const folder = mkdtempSync(join(tmpdir(), 'live-lanes-'));
  onCleanup(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
