import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { GetGameDocument, RollBallDocument } from '../../schema/documents';
import { fingerprintOf } from '../../src/center/change/keys';
import { post } from '../support/clients';
import { ROOT, scratchPath } from '../support/files';
import { runCli, spawnServer } from '../support/processes';
import { rawSocket } from '../support/raw-socket';
import { startGame } from '../support/service';

const serve = (database = ':memory:') => spawnServer(['--database', database]);

function releasedFile() {
  const file = scratchPath();
  copyFileSync(join(ROOT, 'test/compat/format-1/sqlite.db'), file);
  return file;
}

test('a mutation whose answer would not be accepted is not made', async () => {
  const { api, url } = await serve();
  const { gameId } = await startGame(api, 1);
  const query = 'mutation { rollBall(lane: 1, pins: 7) { isSnapshot } }';
  expect((await post(url, { query }, { accept: 'text/plain' })).status).toBe(406);
  expect(await api.send(GetGameDocument, { id: gameId })).toMatchObject({ version: 1 });
});

test('a retry may name the standing pins in another order', async () => {
  const { api } = await serve();
  await startGame(api, 1);
  const roll = (standing) => api.send(RollBallDocument, { lane: 1, standing, key: 'ball' });
  await roll([7, 10]);
  expect(await roll([10, 7])).toMatchObject({ isSnapshot: true, game: { version: 2 } });
});

test('a key that the first release stored with its pins out of order still matches', async () => {
  const file = releasedFile();
  const ball = { lane: 1, standing: [10, 7], foul: false };
  const database = new Database(file);
  const asSent = fingerprintOf({ kind: 'rollBall', ...ball }, 'as sent');
  database.prepare('update events set fingerprint = ? where fingerprint is not null').run(asSent);
  database.close();
  const { api } = await serve(file);
  expect(await api.send(RollBallDocument, { ...ball, key: 'a stored key' })).toMatchObject({
    isSnapshot: true,
  });
});

test('an operation id can be used again straight after its complete', async () => {
  const { api, url } = await serve();
  const [, second] = [await startGame(api, 1), await startGame(api, 2)];
  const { start, send, messages } = await rawSocket(url);
  const watch = (lane) =>
    start('id', `subscription { scoreUpdated(lane: ${lane}) { game { laneNumber score } } }`);
  watch(1);
  await messages.next();
  send({ id: 'id', type: 'complete' });
  watch(2);
  expect((await messages.next()).payload.data.scoreUpdated.game).toEqual({
    laneNumber: 2,
    score: 0,
  });
  await second.roll(7);
  expect((await messages.next()).payload.data.scoreUpdated.game).toEqual({
    laneNumber: 2,
    score: 7,
  });
});

test('a backup taken before an upgrade keeps the old format, and leaves its source alone', async () => {
  const [file, backup] = [releasedFile(), scratchPath()];
  expect(await runCli(['copy', file, backup])).toMatchObject({ code: 0 });
  for (const path of [file, backup]) {
    const database = new Database(path);
    const values = (query: string) => database.prepare(query).pluck().all();
    expect(values('select number from live_lanes_migrations')).toEqual([1]);
    expect(values('select idempotency_key from events where fingerprint is not null')).toEqual([
      'a stored key',
    ]);
    database.close();
  }
});
