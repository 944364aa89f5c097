import { ALL_PINS } from '../../src/scoring/pins';
import { HOUR_MS } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startSensedCentre } from '../support/readings';
import { startGame } from '../support/service';
import { block, newTournament } from '../support/tournaments';

const ALL = [...ALL_PINS];
const outcomeOf = async (report: Promise<{ reading: { outcome: string } }>) =>
  (await report).reading.outcome;

describeOnEachStore('a reading', (newDatabase) => {
  const start = async () => startSensedCentre(await newDatabase());

  test('is scored for whoever is up, and says when the machine must set ten pins', async () => {
    const { api, see, sheet, lane } = await start();
    await startGame(api, 7);
    const racks: unknown[] = [];
    const bowl = async (standing: number[], foul = false) => {
      const { needsFullRack } = await see(7, standing, { foul });
      expect((await lane(7)).turn?.isFreshRack ?? true).toBe(needsFullRack);
      racks.push(Number(needsFullRack));
    };
    for (const standing of [[7, 10], [10], ALL, [], []]) await bowl(standing);
    await bowl([5], true);
    await bowl([5]);
    for (const standing of [[], [], [], [], [], [7], [], [4]]) await bowl(standing);
    expect(await sheet(7)).toEqual(['(8)1 -/ X F9 X X X X X 9/9']);
    expect(racks.join('')).toBe('010111111111011');
  });

  test('counts once, however often it is sent or the sensor goes off', async () => {
    const { api, see, report, clock, sheet } = await start();
    await startGame(api, 7);
    const first = await see(7, [10], { key: 'a', msAgo: 500 });
    clock.advance(2000);
    expect(await report(7, [])).toMatchObject({
      reading: { outcome: 'DOUBLE' },
      ball: null,
      needsFullRack: null,
    });
    clock.advance(1000);
    expect(await outcomeOf(report(7, []))).toBe('SCORED');
    await api.send(d.UndoDocument, {
      gameId: (await api.send(d.GetLaneDocument, { number: 7 })).game!.id,
    });
    expect(await see(7, [10], { key: 'a', msAgo: 13_500 })).toEqual(first);
    expect(await sheet(7)).toEqual(['9']);
  });

  test('is judged by whether its lane was closed or in practice at the throw', async () => {
    const { api, report, clock, sheet, lane } = await start();
    await startGame(api, 7);
    for (const [document, more] of [
      [d.SetPracticeDocument, { isPractice: true }],
      [d.SetOutOfOrderDocument, { reason: 'Belt' }],
      [d.SetOutOfOrderDocument, {}],
      [d.SetPracticeDocument, { isPractice: false }],
      [d.SetOutOfOrderDocument, { reason: 'Belt' }],
    ]) {
      clock.advance(10_000);
      await api.send(String(document), { lane: 7, ...more });
    }
    clock.advance(10_000);
    const outcomes: string[] = [];
    for (const seconds of [55, 45, 35, 25, 15, 5])
      outcomes.push(await outcomeOf(report(7, [], { msAgo: seconds * 1000 })));
    expect(outcomes).toEqual(['SCORED', 'PRACTICE', 'CLOSED', 'PRACTICE', 'SCORED', 'CLOSED']);
    expect([await sheet(7), (await lane(7)).setAside]).toEqual([['X X'], []]);
  });

  test('is set aside once a person has changed the turn, and not for other changes', async () => {
    const { api, see, clock, lane } = await start();
    const { gameId, bowlerIds, roll } = await startGame(api, 7, ['A', 'B']);
    await roll(10, 10);
    const [a, b] = bowlerIds.map((bowlerId) => ({ gameId, bowlerId }));
    const after = async (document: unknown, variables: object) => {
      clock.advance(10_000);
      await api.send(String(document), variables);
      return outcomeOf(see(7, [], { msAgo: 11_000 }));
    };
    expect(await after(d.UpdateBowlerDocument, { ...a, name: 'Ann' })).toBe('SCORED');
    expect(
      await after(d.CorrectFrameDocument, { ...b, frame: 1, balls: [{ pins: 3 }, { pins: 4 }] }),
    ).toBe('SCORED');
    expect(await after(d.RollBallDocument, { gameId, pins: 10 })).toBe('OVERTAKEN');
    expect(await after(d.UndoDocument, { gameId })).toBe('OVERTAKEN');
    expect(await after(d.UpdateBowlerDocument, { ...a, status: 'SKIPPED' })).toBe('OVERTAKEN');
    expect(await after(d.MoveGameDocument, { gameId, lane: 9 })).toBe('OVERTAKEN');
    expect([(await lane(7)).setAside.length, (await lane(9)).setAside.length]).toEqual([0, 4]);
  });

  test('is never given to a game that came after it', async () => {
    const { api, see, clock, sheet, lane } = await start();
    for (const pin of [...ALL, 1]) expect(await outcomeOf(see(7, [pin]))).toBe('NOBODY_UP');
    expect((await lane(7)).setAside.map(({ standing }) => standing[0])).toEqual([
      ...ALL.slice(1),
      1,
    ]);
    clock.advance(10_000);
    const first = await startGame(api, 7);
    expect((await lane(7)).setAside).toEqual([]);
    expect(await outcomeOf(see(7, [], { msAgo: 11_000 }))).toBe('NOBODY_UP');
    await first.finish();
    clock.advance(10_000);
    await startGame(api, 7);
    expect(await outcomeOf(see(7, [], { msAgo: 21_000 }))).toBe('OVERTAKEN');
    expect(await sheet(7)).toEqual(['']);
  });

  test("that waited all night is scored, and the next morning's is not", async () => {
    const { api, report, clock, sheet, lane } = await start();
    await startGame(api, 7);
    clock.advance(12 * HOUR_MS);
    const outcomes: string[] = [];
    for (const hours of [11.9, 11.8, 1])
      outcomes.push(await outcomeOf(report(7, [], { msAgo: Math.round(hours * HOUR_MS) })));
    expect(outcomes).toEqual(['SCORED', 'SCORED', 'NOBODY_UP']);
    expect([await sheet(7), (await lane(7)).isAbandoned]).toEqual([['X X'], true]);
  });

  test("is scored after the server's clock has gone back", async () => {
    const { api, see, clock } = await start();
    await (await startGame(api, 7)).roll(10);
    clock.advance(-HOUR_MS);
    expect(await outcomeOf(see(7, [], { msAgo: 1000 }))).toBe('SCORED');
  });

  test('that does not fit is in doubt until its frame is corrected, which keeps its speed', async () => {
    const { api, see, lane } = await start();
    const { gameId, bowlerId, roll } = await startGame(api, 7);
    await see(7, [7, 10], { speedKmh: 27.5, isFreshRack: true });
    expect((await see(7, [5, 10], { speedKmh: 24 })).ball).toMatchObject({
      pins: 1,
      standing: [10],
      isInDoubt: true,
    });
    await roll(9);
    expect((await see(7, [7, 10], { speedKmh: 300 })).ball).toMatchObject({
      pins: 0,
      isInDoubt: true,
      speedKmh: null,
    });
    expect((await see(7, [], { isFreshRack: false })).ball).toMatchObject({
      mark: 'X',
      isInDoubt: true,
    });
    await see(7, [], { foul: true });
    expect((await see(7, [], { isFreshRack: true })).ball).toMatchObject({
      mark: '/',
      isInDoubt: false,
    });

    const correct = async (...balls: object[]) => {
      await api.send(d.CorrectFrameDocument, { gameId, bowlerId, frame: 1, balls });
      return (await lane(7)).game.bowlers[0].scorecard.frames[0].balls;
    };
    const [first, second] = [27.5, 24].map((speedKmh) => ({ speedKmh, isInDoubt: false }));
    expect(await correct({ pins: 8 }, { standing: [10] })).toEqual([first, second]);
    expect(await correct({ pins: 8 }, { pins: 2 })).toEqual([first, { ...second, speedKmh: null }]);
  });

  test('follows the bowlers across a pair, and decides their match', async () => {
    const { api, see, clock, lane } = await start();
    const { match } = await newLeague(api, [[150], [150]], { games: 1, handicapPercent: 0 });
    await match.start();
    await see(1, []);
    clock.advance(10_000);
    await api.send(d.RollBallDocument, { lane: 2, pins: 0 });
    expect(await outcomeOf(see(2, ALL, { msAgo: 11_000 }))).toBe('OVERTAKEN');
    expect((await lane(1)).lastBall).toEqual({ name: 'A1', ball: { mark: 'X' } });
    for (let turns = (await match.read()).turns; turns[0]; turns = (await match.read()).turns)
      await see(turns[0].laneNumber, turns[0].bowler.name === 'A1' ? [] : [10]);
    expect([await match.places('A'), await match.places('B')]).toEqual([
      ['A1 BOWLED 300+0'],
      ['B1 BOWLED 90+0'],
    ]);
    expect((await api.send(d.GetMatchDocument, { id: match.matchId }))!.status).toBe('COMPLETE');
  });

  test("scores a tournament's Baker games", async () => {
    const { api, see, lane } = await start();
    const t = await newTournament(api, 2, [block(1, { isBaker: true })], { teamSize: 2 });
    await t.assign(1, 2);
    await t.start();
    for (let ball = 0; ball < 24; ball++) await see((await lane(1)).turn ? 1 : 2, []);
    expect(await t.board()).toEqual(['1 E1 +100', '1 E2 +100']);
  });
});

test('a no-tap strike gets ten pins', async () => {
  const { api, see } = await startSensedCentre();
  await api.send(d.CreateGameDocument, { lane: 7, bowlers: [{ name: 'A', strikeAt: 9 }] });
  expect(await see(7, [10])).toMatchObject({ ball: { mark: 'X', pins: 9 }, needsFullRack: true });
});

test.each([
  [{ standing: [11] }, 'INVALID_BALL', 'no 11'],
  [{ standing: [3, 3] }, 'INVALID_BALL', 'twice'],
  [{ msAgo: -1 }, 'BAD_USER_INPUT', 'negative'],
  [{ lane: 25 }, 'BAD_USER_INPUT', 'end at 24'],
])('a reading with %j is refused', async (variables, code, words) => {
  const { sensor } = await startSensedCentre();
  expect(
    await sensor.refusal(d.ReportDeckDocument, { lane: 7, standing: [], ...variables }),
  ).toEqual({
    code,
    message: expect.stringContaining(words),
  });
});

test("a turn's isFreshRack is always a good expectedTurn, and so is false after a foul", async () => {
  const { api } = await startSensedCentre();
  const { gameId, bowlerId } = await startGame(api, 7);
  for (const isFreshRack of [true, false]) {
    await api.send(d.RollBallDocument, { gameId, foul: true });
    const ball = { gameId, bowlerId, pins: 3, turn: { isFreshRack }, key: `${isFreshRack}` };
    expect(await api.refusal(d.SendBallDocument, ball)).toBeUndefined();
  }
});
