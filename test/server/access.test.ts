import { type Api, bearer, overSocket, TRANSPORTS } from '../support/clients';
import * as documents from '../support/documents';
import { mutationsOn } from '../support/operations';
import { rawSocket } from '../support/raw-socket';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const { GetLanesDocument, IssueTokenDocument, RollBallDocument, StopGameDocument, UndoDocument } =
  documents;
const YEAR = 365 * 24 * 3600;

const startGuarded = (isPrivate = false) =>
  startTestService({ staffToken: STAFF_TOKEN, private: isPrivate });
const issue = async (api: Api, grant: Partial<documents.IssueTokenMutationVariables>) =>
  (await api.send(IssueTokenDocument, { role: 'SCORER', label: 'device', ...grant })).token;

describe.each(TRANSPORTS)('over %s', (transport, connect) => {
  async function expectTurnedAway(
    client: Api,
    document: unknown = GetLanesDocument,
    variables = {},
  ) {
    const outcome = await client.refusal(String(document), variables).then(
      (refusal) => refusal?.code,
      (error) => error.message,
    );
    expect(outcome).toBe(transport === 'HTTP' ? 'UNAUTHENTICATED' : 'Closed: 4403');
  }

  test('a wrong, altered, unsigned or revoked token is turned away from everything', async () => {
    const { api, url } = await startGuarded();
    const game = await startGame(api, 1);
    const [header, , signature] = (await issue(api, { role: 'VIEWER' })).split('.');
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const claims = encode({ role: 'STAFF' });
    const revoked = await issue(
      (await startTestService({ staffToken: `old-${STAFF_TOKEN}` })).api,
      { lane: 1 },
    );
    for (const token of [
      STAFF_TOKEN.slice(1),
      `${header}.${claims}.${signature}`,
      `${encode({ alg: 'none' })}.${claims}.`,
      revoked,
    ]) {
      await expectTurnedAway(connect(url, token));
      for (const [document, variables] of Object.values(mutationsOn(game)))
        await expectTurnedAway(connect(url, token), document, variables);
    }
  });

  test('a private server needs a token for reading too', async () => {
    const { api, url } = await startGuarded(true);
    await expectTurnedAway(connect(url));
    expect(
      await connect(url, await issue(api, { role: 'VIEWER' })).send(GetLanesDocument, {}),
    ).toEqual([]);
  });

  test.each([60, YEAR, 2 ** 31 - 1])(
    'a token valid for %i seconds works, and names the actor',
    async (validForSeconds) => {
      const { api, url, logged } = await startGuarded();
      const { gameId } = await startGame(api, 1);
      const token = await issue(api, { lane: 1, label: ' Pinsetter 1 ', validForSeconds });
      const client = connect(url, token);
      for (const pins of [1, 2]) await client.send(RollBallDocument, { lane: 1, pins });
      const { history } = (await client.send(documents.GetHistoryDocument, { id: gameId }))!;
      expect(history.map(({ actor }) => actor)).toEqual(['staff', 'Pinsetter 1', 'Pinsetter 1']);
      for (const secret of [token, STAFF_TOKEN])
        expect(JSON.stringify(logged)).not.toContain(secret);
    },
  );

  test('a token stops working when it expires', async () => {
    const { api, url } = await startGuarded();
    const { token, expiresAt } = await api.send(IssueTokenDocument, {
      role: 'VIEWER',
      label: 'tv',
      validForSeconds: 1,
    });
    const { closed } = await rawSocket(url, {}, bearer(token));
    expect(await closed).toBe(4403);
    expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(expiresAt));
    await expectTurnedAway(connect(url, token));
  });
});

test("a lane's scorer loses an earlier game, but may still repeat a change to it", async () => {
  const { api, url } = await startGuarded();
  const scorer = overSocket(url, await issue(api, { lane: 1 }));
  const { gameId } = await startGame(scorer, 1);
  await scorer.send(StopGameDocument, { gameId, key: 'stop' });
  await startGame(scorer, 1);
  expect(await scorer.refusal(UndoDocument, { gameId })).toMatchObject({ code: 'FORBIDDEN' });
  expect(await scorer.send(StopGameDocument, { gameId, key: 'stop' })).toMatchObject({
    isSnapshot: true,
  });
});

test.each([
  [{ role: 'SCORER' }, 'BAD_USER_INPUT'],
  [{ role: 'SCORER', lane: 1, gameId: 'g' }, 'BAD_USER_INPUT'],
  [{ role: 'SCORER', lane: 0 }, 'BAD_USER_INPUT'],
  [{ role: 'SCORER', gameId: 'g' }, 'NOT_FOUND'],
  [{ role: 'VIEWER', lane: 1 }, 'BAD_USER_INPUT'],
  [{ role: 'DESK', lane: 1 }, 'BAD_USER_INPUT'],
  [{ role: 'VIEWER', endsWithVisit: true }, 'BAD_USER_INPUT'],
  [{ role: 'PLAYER' }, 'BAD_USER_INPUT'],
  [{ role: 'VIEWER', playerId: 'p' }, 'BAD_USER_INPUT'],
  [{ role: 'PLAYER', playerId: 'p' }, 'NOT_FOUND'],
  [{ role: 'PINSETTER', lane: 1, endsWithVisit: true }, 'BAD_USER_INPUT'],
  [{ role: 'VIEWER', label: ' ' }, 'BAD_USER_INPUT'],
  [{ role: 'VIEWER', validForSeconds: 0 }, 'BAD_USER_INPUT'],
] as const)('issueToken refuses %j with %s', async (grant, code) => {
  const { api } = await startGuarded();
  expect(await api.refusal(IssueTokenDocument, { label: 'tv', ...grant })).toMatchObject({ code });
});

test('an open server issues no tokens', async () => {
  const { api } = await startTestService();
  expect(await api.refusal(IssueTokenDocument, { role: 'VIEWER', label: 'tv' })).toMatchObject({
    code: 'FORBIDDEN',
  });
});

test("a private server's metrics need the staff token, and its health does not", async () => {
  const { api, url } = await startGuarded(true);
  const status = async (path, token?) =>
    (await fetch(url + path, { headers: bearer(token) })).status;
  const viewer = await issue(api, { role: 'VIEWER' });
  expect([
    await status('/metrics'),
    await status('/metrics', viewer),
    await status('/metrics', STAFF_TOKEN),
  ]).toEqual([401, 403, 200]);
  expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 200]);
});
