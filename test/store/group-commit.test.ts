import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { openSqlite } from '../../src/store/engines/sqlite';
import { onCleanup } from '../support/cleanup';
import { scratchPath } from '../support/files';

async function openNotes() {
  const path = scratchPath();
  const engine = openSqlite(path, 'serve');
  await sql`create table notes (text primary key, after references notes deferrable initially deferred)`.execute(
    engine.db,
  );
  const outsider = new Database(path, { readonly: true });
  onCleanup(() => (outsider.close(), engine.close()));
  const committed = () => outsider.prepare('select text from notes order by text').pluck().all();

  /** Each caller tells what was committed when they heard, and what when their work ended. */
  const write = (text: string, { refuses = false, after = text } = {}) => {
    let whileWorking: unknown;
    return engine
      .transact(async (transaction) => {
        await sql`insert into notes values (${text}, ${after})`.execute(transaction);
        whileWorking = committed();
        if (refuses) throw new Error('refused');
        return 'made';
      })
      .catch((error) => error.message)
      .then((heard) => ({ heard, whileWorking, onHearing: committed() }));
  };
  return write;
}

test('changes that wait together commit together, without the refused one, before any is answered', async () => {
  const write = await openNotes();
  const seen = { whileWorking: [], onHearing: ['a', 'c'] };
  expect(await Promise.all([write('a'), write('b', { refuses: true }), write('c')])).toEqual([
    { heard: 'made', ...seen },
    { heard: 'refused', ...seen },
    { heard: 'made', ...seen },
  ]);
});

test('if the commit fails, none of the group hears that it was made, and the next group is', async () => {
  const write = await openNotes();
  const failed = { heard: 'FOREIGN KEY constraint failed', whileWorking: [], onHearing: [] };
  expect(await Promise.all([write('a'), write('b', { after: 'nothing' })])).toEqual([
    failed,
    failed,
  ]);
  expect(await write('a')).toMatchObject({ heard: 'made', onHearing: ['a'] });
});
