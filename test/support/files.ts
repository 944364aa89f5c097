import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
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

/** A copy of the SQLite file that was recorded with a storage format. */
export function releasedFile(format: number | '2-leagues') {
  const file = scratchPath();
  copyFileSync(join(ROOT, `test/compat/format-${format}/sqlite.db`), file);
  return file;
}
