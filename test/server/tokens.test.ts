import { rmSync, writeFileSync } from 'node:fs';
import { bearer, overHttp } from '../support/clients';
import {
  contentsOf,
  describeOnEachStore,
  describeWithPostgres,
  newPostgresDatabase,
} from '../support/databases';
import * as d from '../support/documents';
import { releasedFile, scratchPath } from '../support/files';
import { refusedStart, spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { rawSocket } from '../support/raw-socket';
import { STAFF_TOKEN, startGame, startOneOrTwo, startTestService } from '../support/service';

const CALLER = '{ caller { isStaff token { id role label lane gameId endsWithVisit expiresAt } } }';
const staffToken = STAFF_TOKEN;
const issue = (api, grant = {}) =>
  api.send(d.IssueTokenDocument, { role: 'SCORER', label: 'phone', lane: 1, ...grant });
const DESK = { role: 'DESK', label: 'desk', lane: null };
const codeFor = async (url: string, token: string) =>
  (await overHttp(url, token).refusal(CALLER))?.code;

describeOnEachStore('tokens', (newDatabase) => {
  test('are listed until revoked, which closes their sockets on every server, for good', async () => {
    const database = await newDatabase();
    const { here, there } = await startOneOrTwo({ database, staffToken });
    const [kept, lost] = [await issue(here.api), await issue(here.api, { label: 'lost' })];
    expect(await there.api.send(d.GetTokensDocument, {})).toMatchObject([
      { id: lost.id, label: 'lost', expiresAt: lost.expiresAt },
      { id: kept.id },
    ]);
    const { closed } = await rawSocket(there.url, {}, bearer(lost.token));

    for (const wasListed of [true, false])
      expect(await here.api.send(d.RevokeTokenDocument, { id: lost.id })).toBe(wasListed);
    expect([
      await codeFor(here.url, lost.token),
      await closed,
      await codeFor(there.url, lost.token),
    ]).toEqual(['UNAUTHENTICATED', 4403, 'UNAUTHENTICATED']);
    expect(await there.api.send(d.GetTokensDocument, {})).toMatchObject([{ id: kept.id }]);

    await here.stop();
    const stored = await contentsOf(database);
    expect(
      [kept.token.split('.')[2], staffToken, kept.id].map((text) => stored.includes(text)),
    ).toEqual([false, false, true]);
    const again = await startTestService({ database, staffToken });
    expect([await codeFor(again.url, lost.token), await codeFor(again.url, kept.token)]).toEqual([
      'UNAUTHENTICATED',
      undefined,
    ]);
    await again.stop();
    expect(
      await (
        await startTestService({ database, staffToken: `new-${staffToken}` })
      ).api.send(d.GetTokensDocument, {}),
    ).toEqual([]);
  });

  test('are needed for ever once the database has been served with them', async () => {
    const database = await newDatabase();
    for (const settings of [{}, { staffToken }])
      await (await startTestService({ database, ...settings })).stop();
    expect(await refusedStart(database)).toContain(
      'this database has been served with a staff token, and none is set. Set LIVE_LANES_STAFF_TOKEN',
    );
  });

  test('that end with the visit end when their own lane is cleared', async () => {
    const { api, url } = await startTestService({ database: await newDatabase(), staffToken });
    const tokens = [
      await issue(api, { endsWithVisit: true }),
      await issue(api, { endsWithVisit: true, lane: 2 }),
      await issue(api),
    ];
    const codes = () => Promise.all(tokens.map(({ token }) => codeFor(url, token)));
    const { gameId } = await startGame(api, 1);
    await api.refusal(d.ClearLaneDocument, { lane: 1 });
    expect(await codes()).toEqual([undefined, undefined, undefined]);
    await api.send(d.StopGameDocument, { gameId });
    await api.send(d.ClearLaneDocument, { lane: 1, key: 'k' });
    expect(await codes()).toEqual(['UNAUTHENTICATED', undefined, undefined]);

    const next = await issue(api, { endsWithVisit: true });
    await api.send(d.ClearLaneDocument, { lane: 1, key: 'k' });
    expect(await codeFor(url, next.token)).toBeUndefined();
  });
});

describeWithPostgres('a revocation', () => {
  test('reaches a server that hears no wake-ups', async () => {
    const database = await newPostgresDatabase();
    const proxy = await startProxy(database);
    proxy.refuse(/live-lanes listener/);
    const [{ api }, deaf] = [
      await startTestService({ database, staffToken }),
      await startTestService({ database: proxy.url, staffToken }),
    ];
    const { id, token } = await issue(api);
    const { closed } = await rawSocket(deaf.url, {}, bearer(token));
    await api.send(d.RevokeTokenDocument, { id });
    expect(await closed).toBe(4403);
  });
});

test('a token is no use on a database that does not list it', async () => {
  const { token } = await issue((await startTestService({ staffToken })).api);
  expect(await codeFor((await startTestService({ staffToken })).url, token)).toBe(
    'UNAUTHENTICATED',
  );
});

test('a token that is revoked, or whose visit ends, while the clock is ahead stays so', async () => {
  const [ahead, clock] = [scratchPath('ahead'), scratchPath('clock.js')];
  writeFileSync(
    clock,
    `const { now } = Date;
    Date.now = () => now() + (require('fs').existsSync('${ahead}') ? 1e9 : 0);`,
  );
  const { api, url } = await spawnServer(['--database', ':memory:'], {
    env: { LIVE_LANES_STAFF_TOKEN: staffToken, NODE_OPTIONS: `--require ${clock}` },
  });
  const tokens = [await issue(api), await issue(api, { endsWithVisit: true }), await issue(api)];
  writeFileSync(ahead, '');
  await api.send(d.RevokeTokenDocument, { id: tokens[0].id });
  await api.send(d.ClearLaneDocument, { lane: 1 });
  rmSync(ahead);
  expect(await Promise.all(tokens.map(({ token }) => codeFor(url, token)))).toEqual([
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
    undefined,
  ]);
});

test.each([1, 2])('a database of format %i that had a staff token needs one', async (format) => {
  expect(await refusedStart(releasedFile(format))).toContain('has been served with a staff token');
});

test('each caller is told who they are, and only staff see the tokens', async () => {
  const { api, url } = await startTestService({ staffToken });
  const [desk, phone] = [await issue(api, DESK), await issue(api, { endsWithVisit: true })];
  const cases = [
    [api, { isStaff: true, token: null }, undefined],
    [overHttp(url, desk.token), { isStaff: true, token: { id: desk.id, role: 'DESK' } }, undefined],
    [
      overHttp(url, phone.token),
      {
        isStaff: false,
        token: { id: phone.id, lane: 1, endsWithVisit: true, expiresAt: phone.expiresAt },
      },
      'FORBIDDEN',
    ],
    [overHttp(url), { isStaff: false, token: null }, 'UNAUTHENTICATED'],
    [(await startTestService()).api, { isStaff: true, token: null }, undefined],
  ] as const;
  for (const [client, caller, code] of cases) {
    expect(await client.send(CALLER)).toMatchObject(caller);
    expect((await client.refusal(d.GetTokensDocument, {}))?.code).toBe(code);
  }
});

test('a desk neither issues nor revokes DESK tokens', async () => {
  const { api, url } = await startTestService({ staffToken });
  const [own, other] = [await issue(api, DESK), await issue(api, DESK)];
  const desk = overHttp(url, own.token);
  expect(await desk.refusal(String(d.IssueTokenDocument), DESK)).toEqual({
    code: 'FORBIDDEN',
    message: 'Only the staff token may issue DESK tokens.',
  });
  expect(await desk.refusal(d.RevokeTokenDocument, { id: other.id.toUpperCase() })).toEqual({
    code: 'FORBIDDEN',
    message: 'Only the staff token may revoke DESK tokens.',
  });
  expect([
    await desk.send(d.RevokeTokenDocument, { id: '\0' }),
    await api.send(d.RevokeTokenDocument, { id: other.id }),
  ]).toEqual([false, true]);
});
