import { existsSync, lchownSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** What root writes in someone's folder is theirs, or their server could not open it. */
export function giveToOwner(...paths: readonly string[]): void {
  if (process.getuid?.() !== 0) return;
  for (const path of paths.filter(existsSync)) {
    const { uid, gid } = statSync(dirname(path));
    if (uid !== 0) lchownSync(path, uid, gid);
  }
}
