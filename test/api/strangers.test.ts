import { overHttp, overSocket, post } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

async function start(settings = {}) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, ...settings });
  const issue = async (grant) =>
    (await api.send(d.IssueTokenDocument, { label: 'Pat', validForSeconds: 10 ** 7, ...grant }))
      .token;
  const tablet = overHttp(url, await issue({ role: 'SCORER', lane: 1 }));
  return { api, url, issue, tablet, anyone: overHttp(url) };
}
const FORBIDDEN = { code: 'FORBIDDEN' };

describe("a lane's tablet", () => {
  test('reads no private player, and only the league on its lane', async () => {
    const { api, tablet } = await start();
    const [own, other] = [
      await newLeague(api, [[150], [150]]),
      await newLeague(api, [[150], [150]], {}, { firstLane: 3 }),
    ];
    await other.match.start();
    expect([
      await tablet.send(d.FindPlayersDocument, {}),
      await tablet.send(d.FindLeaguesDocument, {}),
    ]).toEqual([[], []]);
    for (const query of [
      `{ player(id: "${own.ids.A1}") { name } }`,
      '{ games { edges { cursor } } }',
    ])
      expect(await tablet.refusal(query)).toMatchObject(FORBIDDEN);
    await own.match.start();
    expect(await tablet.send(d.FindLeaguesDocument, {})).toMatchObject([{ id: own.leagueId }]);
    expect(await tablet.refusal(d.GetLeagueDocument, { id: other.leagueId })).toMatchObject(
      FORBIDDEN,
    );
  });

  test('names only those of its party: for one visit or, without one, a day', async () => {
    const { api, tablet } = await start();
    const bowl = async (playerId: string) => {
      const { data, errors } = await tablet.attempt(d.CreateGameDocument, {
        lane: 1,
        bowlers: [{ playerId }],
      });
      if (data) await api.send(d.StopGameDocument, { gameId: data.createGame.game.id });
      return errors?.[0]?.extensions?.code;
    };
    const [stranger, added] = [await newPlayer(api, 'Stranger'), await newPlayer(tablet, 'Added')];
    expect([await bowl(stranger), await bowl(added)]).toEqual(['FORBIDDEN', undefined]);
    moveClock(25 * HOUR_MS);
    expect(await bowl(added)).toBe('FORBIDDEN');

    await api.send(d.OpenLaneDocument, { lane: 1 });
    const ids = await Promise.all(range(1, 50).map((number) => newPlayer(tablet, `P${number}`)));
    expect(await tablet.refusal(d.CreatePlayerDocument, { name: 'One more' })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    expect(await bowl(ids[0]!)).toBeUndefined();
    await api.send(d.OpenLaneDocument, { lane: 1 });
    expect([await bowl(ids[0]!), await bowl(await newPlayer(tablet, 'Next'))]).toEqual([
      'FORBIDDEN',
      undefined,
    ]);
  });
});

describeOnEachStore('a stranger', (newDatabase) => {
  test("gets a day's high scores, and before that only public players' cards", async () => {
    const { api, url, issue, tablet, anyone } = await start({ database: await newDatabase() });
    const [shy, known] = [await newPlayer(api, 'Shy'), await newPlayer(api, 'Known')];
    await api.send(d.SetPlayerPublicDocument, { playerId: known, isPublic: true });
    for (const bowler of [{ playerId: shy }, { name: 'Typed' }])
      await bowlAlone(api, bowler, STRIKES(12));
    await bowlAlone(api, { playerId: known }, [...STRIKES(11), 9]);
    moveClock(25 * HOUR_MS);
    await bowlAlone(api, { playerId: shy }, [...STRIKES(11), 8]);
    const best = async (caller, first = 10) =>
      (await caller.send(d.GetHighScoresDocument, { first })).map(
        ({ bowler }) => `${bowler.name} ${bowler.score}`,
      );
    for (const caller of [anyone, tablet])
      expect(await best(caller)).toEqual(['Known 299', 'Shy 298']);
    expect(await best(anyone, 1)).toEqual(['Known 299']);
    expect(await best(overHttp(url, await issue({ role: 'VIEWER' })))).toEqual([
      'Shy 300',
      'Typed 300',
      'Known 299',
      'Shy 298',
    ]);
  });

  test('claims with a ticket, once and within ten minutes, on a private server too', async () => {
    const { api, url, tablet, anyone } = await start({
      database: await newDatabase(),
      private: true,
    });
    const { gameId, bowlerIds } = await startGame(tablet, 1, ['Ann', 'Bo']);
    const [ann, bo] = bowlerIds.map((bowlerId) => ({ gameId, bowlerId }));
    const ticket = await tablet.send(d.OfferClaimDocument, ann!);
    const spent = { code: 'NOT_FOUND' };
    expect(await anyone.refusal(d.ClaimBowlerDocument, { ...bo!, ticket })).toMatchObject(spent);
    expect(await anyone.refusal(d.ClaimBowlerDocument, ann!)).toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    expect(
      await anyone.refusal(d.ClaimBowlerDocument, { ...ann!, ticket, pass: 'dead' }),
    ).toMatchObject({ code: 'BAD_USER_INPUT' });

    const claim = await anyone.send(d.ClaimBowlerDocument, { ...ann!, ticket, key: 'k' });
    expect(await anyone.send(d.ClaimBowlerDocument, { ...ann!, ticket, key: 'k' })).toEqual(claim);
    expect(await anyone.refusal(d.ClaimBowlerDocument, { ...ann!, ticket })).toMatchObject(spent);
    expect(await overHttp(url, claim.pass!.token).send(d.FindPlayersDocument, {})).toMatchObject([
      { name: 'Ann' },
    ]);

    const late = await tablet.send(d.OfferClaimDocument, bo!);
    moveClock(HOUR_MS / 6 + 1);
    expect(await anyone.refusal(d.ClaimBowlerDocument, { ...bo!, ticket: late })).toMatchObject(
      spent,
    );
    await api.send(d.EraseBowlerDocument, bo!);
    expect(await tablet.refusal(d.OfferClaimDocument, bo!)).toMatchObject({
      message: expect.stringContaining('erased'),
    });
  });
});

test('naming claimBowler opens nothing else on a private server', async () => {
  const { url, anyone } = await start({ private: true });
  for (const query of [
    '{ __schema { types { name } } }',
    '{ lanes { number } }',
    'mutation { clearLane(lane: 1) { id } }',
  ])
    expect(await anyone.refusal(`${query} # claimBowler`)).toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  expect((await post(url, { query: '{ __typename } # claimBowler' })).status).toBe(401);
});

test("a tablet offers its party's earlier games, and no other party's", async () => {
  const { tablet } = await start();
  const bowl = async (...names: string[]) => {
    const { gameId, bowlerId } = await startGame(tablet, 1, names);
    await tablet.send(d.StopGameDocument, { gameId });
    return { gameId, bowlerId };
  };
  const [others, first, second] = [
    await bowl('Cy', 'Bo'),
    await bowl('Ann', 'Bo'),
    await bowl('ann', 'Bo', 'Di'),
  ];
  expect(await tablet.send('{ lane(number: 1) { gameIds } }')).toEqual({
    gameIds: [first.gameId, second.gameId],
  });
  expect(await tablet.refusal(d.OfferClaimDocument, first)).toBeUndefined();
  expect(await tablet.refusal(d.OfferClaimDocument, others)).toMatchObject(FORBIDDEN);
});

test.each(['DESK', 'COUNTER', 'ORGANISER'] as const)(
  "a game's history names a %s only as staff",
  async (role) => {
    const { api, url, issue, anyone } = await start();
    const { leagueId, match } = await newLeague(api, [[150], [150]], {}, { firstLane: 31 });
    const worker = overHttp(url, await issue({ role, ...(role === 'ORGANISER' && { leagueId }) }));
    await worker.send(d.StartMatchDocument, { matchId: match.matchId });
    expect(await anyone.send('{ lane(number: 31) { game { history { actor } } } }')).toEqual({
      game: { history: [{ actor: 'staff' }] },
    });
  },
);

test.each([1, undefined])(
  "a player's followers go on to their next game on lane %s after the clock steps back",
  async (lane) => {
    const { api, url } = await startTestService();
    const playerId = await newPlayer(api, 'Ann');
    await bowlAlone(api, { playerId }, []);
    const follow = () =>
      overSocket(url).subscribe(
        `subscription { scoreUpdated(playerId: "${playerId}") { game { id } } }`,
      );
    const early = follow();
    await early.next();
    moveClock(-HOUR_MS);
    const { gameId } = await bowlAlone(api, { playerId }, [], { lane });
    expect([await early.next(), await follow().next()]).toEqual(
      Array(2).fill({ game: { id: gameId } }),
    );
  },
);

test('variables nested 9,000 deep are refused', async () => {
  const { url } = await startTestService();
  const query = 'query ($frames: [[Int!]!]) { scoreSheet(frames: $frames) { score } }';
  const variables = `{"frames":${'['.repeat(9000)}${']'.repeat(9000)}}`;
  const refusal = { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] };
  expect(
    await (await post(url, `{"query":"${query}","variables":${variables}}`)).json(),
  ).toMatchObject(refusal);
  const shallower = JSON.parse(`${'['.repeat(101)}${']'.repeat(101)}`);
  expect(await overSocket(url).attempt(query, { frames: shallower })).toMatchObject(refusal);
  const search = new URLSearchParams({ query, variables: JSON.stringify({ frames: shallower }) });
  expect(await (await fetch(`${url}/graphql?${search}`)).json()).toMatchObject(refusal);
});
