import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(name: string, alsoIn: string[] = []) {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), ...alsoIn];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  return found && realpathSync(found);
}

/** A `describe` for tests that need something more. Without it they skip, or under NO_SKIPS fail. */
export function describeWith(what: string, found: unknown, { canBeInstalled = true } = {}) {
  return (title: string, body: () => void) => {
    if (found) return describe(title, body);
    if (process.env.NO_SKIPS && canBeInstalled) {
      return test(title, () => Promise.reject(new Error(`These tests need ${what}.`)));
    }
    process.stderr.write(`Skipped "${title}": needs ${what}.\n`);
    test.skip(`${title} (needs ${what})`, () => undefined);
  };
}
