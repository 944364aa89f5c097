import fc from 'fast-check';
import { cleanUp } from '../support/cleanup';
import { type Api, overHttp, overSocket } from '../support/clients';
import { HOUR_MS } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { changesIn } from '../support/history';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';
import { codeOf, startCentre } from '../support/visits';

const AT = '2026-03-01T19:00:00.000Z';
const open = (pins: number) => Array(10).fill([pins, 0]).flat();

async function scoresOf(api: Api, variables: d.GetPlayerScoresQueryVariables) {
  const nodes = [];
  for (let after: string | null | undefined; ;) {
    const { edges, pageInfo } = await api.send(d.GetPlayerScoresDocument, {
      first: 3,
      ...variables,
      after,
    });
    nodes.push(...edges.map(({ node }) => node));
    if (!pageInfo.hasNextPage) return nodes;
    after = pageInfo.endCursor;
  }
}

async function startWithPass(database?: string) {
  const centre = await startCentre(database);
  const playerId = await newPlayer(centre.api, 'Hook');
  return { ...centre, playerId, pass: await centre.holderOf({ role: 'PLAYER', playerId }) };
}

describeOnEachStore("a player's record", (newDatabase) => {
  test('lists paper in place of the card that it replaced, and marks what does not count', async () => {
    const { api } = await startCentre(await newDatabase());
    const { ids, match } = await newLeague(api, [[150], [150]], { games: 2 });
    const playerId = ids.A1!;
    for (const pins of [9, 6]) await bowlAlone(api, { playerId }, open(pins));
    await bowlAlone(api, { playerId, strikeAt: 9 }, STRIKES(12));
    await match.start();
    await match.bowl(() => 2);
    await match.enter('A', [[210, 240]]);
    const scores = await scoresOf(api, { playerId });
    expect(
      scores.map(({ source, pins, isCounted, scorecard }) => [
        source,
        pins,
        isCounted,
        !!scorecard,
      ]),
    ).toEqual([
      ['PAPER', 240, true, false],
      ['PAPER', 210, true, false],
      ['LANES', 300, false, true],
      ['LANES', 60, true, true],
      ['LANES', 90, true, true],
    ]);
    expect(await api.send(d.GetPlayerStatsDocument, { playerId })).toMatchObject({
      games: 4,
      average: 150,
    });
  });

  test('takes games from elsewhere once, keeps them to itself, and loses them with an erasure', async () => {
    const { api, url, pass, playerId, holderOf } = await startWithPass(await newDatabase());
    await pass.send(d.SetPlayerPublicDocument, { playerId, isPublic: true });
    const record = (scores: object[], key?: string) =>
      pass.send(d.RecordScoresDocument, { playerId, scores, key });
    const night = [
      { at: AT, pins: 150, place: ' Far Lanes ' },
      { at: AT, pins: 150 },
      { at: AT, notation: 'X'.repeat(12) },
    ];
    expect([await record(night, 'k'), await record(night, 'k'), await record(night)]).toEqual([
      3, 3, 0,
    ]);
    expect(await record([...night, { at: '2026-03-01T19:00:00.900Z', pins: 150 }])).toBe(1);
    await bowlAlone(api, { playerId }, open(9));
    const [here] = await scoresOf(pass, { playerId });
    expect(await record([{ at: here!.at, pins: 90 }])).toBe(0);
    const all = await scoresOf(pass, { playerId, withOwn: true });
    expect([all.length, (await api.send(d.GetHighScoresDocument)).length]).toEqual([5, 1]);
    const readers = [
      overHttp(url),
      await holderOf({ role: 'VIEWER' }),
      await holderOf({ role: 'COUNTER' }),
    ];
    for (const document of [d.GetPlayerScoresDocument, d.GetPlayerStatsDocument])
      expect(
        await Promise.all(
          readers.map((each) => codeOf(each, document, { playerId, withOwn: true })),
        ),
      ).toEqual(['UNAUTHENTICATED', 'FORBIDDEN', 'FORBIDDEN']);

    const { id } = all.find(({ place }) => place === 'Far Lanes')!;
    expect([
      await pass.send(d.RemoveScoreDocument, { id }),
      await pass.send(d.RemoveScoreDocument, { id }),
    ]).toEqual([true, false]);
    expect(await codeOf(pass, d.RemoveScoreDocument, { id: here!.id })).toBe('BAD_USER_INPUT');
    expect(JSON.stringify(await changesIn(api))).toContain('Far Lanes');
    expect(await overSocket(url, pass.token).send(d.ErasePlayerDocument, { playerId })).toBe(1);
    expect(JSON.stringify(await changesIn(api))).not.toMatch(/Far Lanes|Hook/);
    expect(
      await api.send(d.RemoveScoreDocument, { id: all.find(({ pins }) => pins === 300)!.id }),
    ).toBe(false);
  });
});

test.each([
  [{}, 'a sheet or a total'],
  [{ pins: 301 }, '0 to 300'],
  [{ notation: 'X X' }, 'unfinished'],
  [{ notation: 'X'.repeat(12), pins: 299 }, 'makes 300, not 299'],
  [{ balls: STRIKES(13).map((pins) => ({ pins })) }, 'after its last frame'],
  [{ pins: 1, at: new Date(Date.now() + 25 * HOUR_MS).toISOString() }, 'a day ahead'],
  [{ pins: 1, place: 'a\u0000' }, 'control'],
])('a bad score is named by its position, and none is added (%#)', async (bad, words) => {
  const { pass, playerId } = await startWithPass();
  const refusal = await pass.refusal(d.RecordScoresDocument, {
    playerId,
    scores: [
      { at: AT, pins: 1 },
      { at: AT, ...bad },
    ],
  });
  expect(refusal.message).toMatch(new RegExp(`^Score 2: .*${words}`));
  expect(await scoresOf(pass, { playerId, withOwn: true })).toEqual([]);
});

test('a request has up to 500 scores, and a player 20,000', async () => {
  const { pass, playerId } = await startWithPass();
  const part = (first: number, count: number) => ({
    playerId,
    scores: range(first, first + count - 1).map((minute) => ({
      at: new Date(minute * 60_000).toISOString(),
      pins: 100,
    })),
  });
  expect(await codeOf(pass, d.RecordScoresDocument, part(0, 501))).toBe('LIMIT_EXCEEDED');
  for (const index of range(0, 39)) await pass.send(d.RecordScoresDocument, part(500 * index, 500));
  expect([
    await codeOf(pass, d.RecordScoresDocument, part(20_000, 1)),
    await pass.send(d.RecordScoresDocument, part(0, 1)),
  ]).toEqual(['LIMIT_EXCEEDED', 0]);
});

test('a pass signs in another phone for its own player, only by a code, and can revoke it', async () => {
  const { api, url, pass, playerId, holderOf } = await startWithPass();
  const otherId = await newPlayer(api, 'Other');
  const { code: pairingCode, secret } = await api.send(d.RequestPairingDocument);
  const grant = { role: 'PLAYER', label: 'Hook', playerId, pairingCode } as const;
  for (const more of [
    { pairingCode: null },
    { playerId: otherId },
    { role: 'DESK', playerId: null },
  ])
    expect(await codeOf(pass, d.IssueTokenDocument, { ...grant, ...more })).toBe('FORBIDDEN');
  await pass.send(d.IssueTokenDocument, grant);
  const { token } = (await api.send(d.CollectPairingDocument, { secret }))!;
  const passes = await overHttp(url, token.token).send(d.GetTokensDocument);
  expect(passes.map(({ renews, issuedById }) => [renews, issuedById])).toEqual([
    [true, passes[1]!.id],
    [true, null],
  ]);
  const other = await holderOf({ role: 'PLAYER', playerId: otherId });
  expect([
    await codeOf(other, d.RevokeTokenDocument, token),
    await codeOf(other, d.GetTokensDocument, { playerId }),
  ]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  expect(await pass.send(d.RevokeTokenDocument, token)).toBe(true);
});

test('a pass unlinks from open play, and renames or erases only once its competitions are over', async () => {
  const { api, pass, playerId } = await startWithPass();
  const { gameId, bowlerId } = await bowlAlone(api, { playerId }, open(1));
  const unlink = { gameId, bowlerId, unlink: true };
  const tries = [];
  for (const variables of [{ ...unlink, name: 'X' }, unlink, unlink])
    tries.push(await codeOf(pass, d.UpdateBowlerDocument, variables));
  expect(tries).toEqual(['FORBIDDEN', undefined, 'FORBIDDEN']);

  const t = await newTournament(api, 2, [block()]);
  await t.save('E1', { entry: { members: [{ playerId }] } });
  for (const document of [d.RenamePlayerDocument, d.ErasePlayerDocument])
    expect(await pass.refusal(String(document), { playerId, name: 'New' })).toEqual({
      code: 'FORBIDDEN',
      message: 'You are in "Test Open", which is not over. Ask at the desk.',
    });
  await t.enter({ E1: [200], E2: [100] });
  expect((await pass.send(d.RenamePlayerDocument, { playerId, name: 'New' })).name).toBe('New');
});

test('a bye that nobody bowled does not keep a league from being over', async () => {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  const { ids, created } = await newLeague(api, [[150], [150], [150]], { games: 1 }, { weeks: 1 });
  const { matchId, teamIds } = created.schedule.find(({ teamIds }) => teamIds.length === 2)!;
  for (const teamId of teamIds)
    await api.send(d.EnterScoresDocument, {
      matchId,
      teamId,
      scores: [{ game: 1, position: 1, pins: 99 }],
    });
  const playerId = ids.A1!;
  const { token } = await api.send(d.IssueTokenDocument, { role: 'PLAYER', label: 'A1', playerId });
  expect(
    (await overHttp(url, token).send(d.RenamePlayerDocument, { playerId, name: 'New' })).name,
  ).toBe('New');
});

test('the counted scores are the statistics, through corrections, paper, merges and unlinking', async () => {
  const KINDS = [
    'bowl',
    'noTap',
    'correct',
    'undo',
    'unlink',
    'league',
    'paper',
    'absent',
    'stage',
    'own',
    'merge',
    'reset',
  ] as const;
  const steps = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...KINDS)), fc.nat(9)), {
    minLength: 14,
    maxLength: 14,
  });
  const sources = new Set<string>();
  const property = fc.asyncProperty(steps, async (all) => {
    const { api } = await startCentre();
    const { ids, match } = await newLeague(
      api,
      [[150], [150]],
      { games: 2 },
      { startsOn: '2026-03-01' },
    );
    const playerId = ids.A1!;
    const t = await newTournament(api, 2, [block(2)]);
    await t.save('E1', { entry: { members: [{ playerId }] } });
    const cards: { gameId: string; bowlerId: string }[] = [];
    // A step that does not apply is refused, and changes nothing.
    const tried = (work: Promise<unknown>) => work.catch(() => undefined);
    for (const [kind, n] of all) {
      const card = cards[n % cards.length];
      const twin = kind === 'merge' ? await newPlayer(api, 'Twin') : playerId;
      if (['bowl', 'noTap', 'merge'].includes(kind))
        cards.push(
          await bowlAlone(
            api,
            { playerId: twin, strikeAt: kind === 'noTap' ? 9 : 10 },
            open(n % 9),
          ),
        );
      if (kind === 'own' || kind === 'merge')
        await api.send(d.RecordScoresDocument, {
          playerId: twin,
          scores: [{ at: AT, pins: 100 + n }],
        });
      if (kind === 'merge')
        await api.send(d.MergePlayersDocument, { playerId: twin, intoPlayerId: playerId });
      if (kind === 'correct' && card)
        await api.send(d.CorrectFrameDocument, { ...card, frame: 1, balls: [{ pins: 10 }] });
      if (kind === 'undo' && card) await api.send(d.UndoDocument, card);
      if (kind === 'unlink' && card)
        await api.send(d.UpdateBowlerDocument, { ...card, unlink: true });
      if (kind === 'league') await tried(match.start().then(() => match.bowl(() => n)));
      if (kind === 'paper' || kind === 'absent')
        await match.enter('A', [[kind === 'paper' ? 150 + n : 'absent']]);
      if (kind === 'stage') await t.enter({ E1: [200 + n, n] });
      if (kind === 'reset') await tried(api.send(d.ResetMatchDocument, { matchId: match.matchId }));

      for (const more of [
        {},
        { withOwn: true },
        { withOwn: true, since: AT },
        { until: '2026-06-01T00:00:00Z' },
      ]) {
        const scores = await scoresOf(api, { playerId, ...more });
        const pins = scores.filter(({ isCounted }) => isCounted).map((each) => each.pins);
        expect(await api.send(d.GetPlayerStatsDocument, { playerId, ...more })).toMatchObject({
          games: pins.length,
          pins: pins.reduce((a, b) => a + b, 0),
          highGame: pins.length > 0 ? Math.max(...pins) : null,
        });
        expect([new Set(scores.map(({ id }) => id)).size, scores.map(({ at }) => at)]).toEqual([
          scores.length,
          scores
            .map(({ at }) => at)
            .sort()
            .reverse(),
        ]);
        for (const { source } of scores) sources.add(source);
      }
    }
  });
  await fc.assert(property.afterEach(cleanUp), { seed: 28, numRuns: 8, endOnFailure: true });
  expect(sources.size).toBe(3);
});
