import { copyDatabase, type OnProgress } from '../store/copy';
import { IN_MEMORY } from '../store/engines/sqlite';
import { counted } from '../text/counted';
import { failure, openDatabase, withoutSecrets } from './database';

export async function copy(from: string, to: string): Promise<void> {
  if (to === IN_MEMORY || to.trim() === '') throw new Error('Name a file or a URL to copy to.');
  const source = await openDatabase(from, 'read-all');
  try {
    const target = await openDatabase(to, 'write-all');
    const games = await copyDatabase(source, target, progressByTenths())
      .catch((error: unknown) => {
        throw failure('Nothing was copied', error);
      })
      .finally(() => target.close());
    console.log(`Copied ${counted(games, 'game')} to ${withoutSecrets(to)}.`);
  } finally {
    await source.close();
  }
}

export function progressByTenths(): OnProgress {
  let shown = 0;
  return (copied, total) => {
    const tenths = Math.floor((copied / total) * 10);
    if (tenths > shown) console.error(`${tenths * 10}% (${copied} of ${total} rows)`);
    shown = tenths;
  };
}
