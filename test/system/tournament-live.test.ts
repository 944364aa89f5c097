import { overHttp, overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { startGame, startOneOrTwo } from '../support/service';
import { block, newTournament, refused, startTournament, stepladder } from '../support/tournaments';
import { codeOf, startCentre } from '../support/visits';

describeOnEachStore('a tournament', (newDatabase) => {
  test('reaches its followers on any server with each ball, entry and name', async () => {
    const { here, there } = await startOneOrTwo({ database: await newDatabase() });
    const t = await newTournament(here.api, 2, [block()]);
    const updates = overSocket(there.url).subscribe(d.WatchTournamentDocument, {
      tournamentId: t.tournamentId,
    });
    const leader = (check: (line) => unknown) =>
      updates.until(({ stages }) => check(stages[0]!.leaderboard[0]));
    await updates.next();
    await t.assign(1, 2);
    await t.start();
    await here.api.send(d.RollBallDocument, { lane: 1, pins: 7 });
    await leader(({ liveScore }) => liveScore === 7);
    await here.api.send(d.RenamePlayerDocument, { playerId: t.players.E1!, name: 'Hook' });
    await leader(({ entry }) => entry.name === 'Hook');
    await t.bowl([1, 2]);
    expect(await updates.until(({ placings }) => placings.length)).toEqual(await t.read());
    const versions = updates.all.map(({ version }) => version);
    expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
  });

  test('starts each game once, and loses no score, when two servers are asked at once', async () => {
    const { here, there } = await startOneOrTwo({ database: await newDatabase() });
    const t = await newTournament(here.api, 8, [block(2)]);
    const { tournamentId } = t;
    await t.assign(1, 8);
    const both = [here.api, there.api];
    const starts = [undefined, 3].flatMap((lane) =>
      both.map((api) => codeOf(api, d.StartStageGamesDocument, { tournamentId, stage: 1, lane })),
    );
    expect(new Set(await Promise.all(starts))).toEqual(new Set([undefined, 'LANE_BUSY']));
    await Promise.all(
      Object.values(t.ids).map((entryId, at) =>
        both[at % 2]!.send(d.EnterStageScoresDocument, {
          tournamentId,
          stage: 1,
          scores: [{ entryId, game: 1, pins: 100 + at }],
        }),
      ),
    );
    expect((await t.stage()).leaderboard.map(({ scores }) => scores[0])).toEqual([
      107, 106, 105, 104, 103, 102, 101, 100,
    ]);
    const { edges } = await there.api.send(d.GetGamesDocument);
    expect(edges.map(({ node }) => node.status)).toEqual(Array(8).fill('COMPLETE'));
  });

  test("keeps an erased player's scores, and no trace of their name", async () => {
    const database = await newDatabase();
    const t = await startTournament(2, [block(2)], {}, { database });
    await t.save('E1', { entry: { name: 'Forgotten One', members: [{ name: 'Forgotten' }] } });
    await t.entries();
    await t.assign(1, 2);
    await t.start();
    await t.bowl([1, 2], (name) => (name === 'E2' ? 8 : 9));
    await t.api.send(d.ErasePlayerDocument, { playerId: t.players.Forgotten! });
    await t.start();
    expect([await t.board(), await t.namesOn(1)]).toEqual([
      ['1 Erased -110', '2 E2 -120'],
      'Erased',
    ]);
    await t.stop();
    expect(await contentsOf(database)).not.toMatch(/forgotten/i);
  });
});

describe('in a guarded centre', () => {
  async function startGuarded() {
    const centre = await startCentre();
    const t = await newTournament(centre.api, 4, [block(2), stepladder({ entrants: 2 })]);
    await t.assign(1, 4);
    const start = (client, lane?: number, stage = 1) =>
      codeOf(client, d.StartStageGamesDocument, { tournamentId: t.tournamentId, stage, lane });
    return { ...centre, t, start };
  }

  test("staff begin a stage, and then a lane's scorer starts its own pair", async () => {
    const { t, start, holderOf } = await startGuarded();
    const scorer = await holderOf({ lane: 2 });
    expect(await start(scorer, 1)).toBe('FORBIDDEN');
    await t.start();
    await scorer.send(d.RollBallDocument, { gameId: (await t.gameOn(1)).id, pins: 1 });
    expect(await codeOf(scorer, d.RollBallDocument, { lane: 3, pins: 1 })).toBe('FORBIDDEN');
    await t.enter({ E1: [1], E2: [2], E3: [3], E4: [4] });
    const { id: gameId, bowlers } = await t.gameOn(1);
    expect(
      await codeOf(scorer, d.CorrectFrameDocument, {
        gameId,
        bowlerId: bowlers[0]!.id,
        frame: 1,
        balls: [],
      }),
    ).toBe('FORBIDDEN');
    expect([await start(scorer), await start(scorer, 3), await start(scorer, 1)]).toEqual([
      'FORBIDDEN',
      'FORBIDDEN',
      undefined,
    ]);
  });

  test('a start ends the visit of another party, and a link to its lane reads it and scores until an hour after', async () => {
    const { api, t, start, linkTo } = await startGuarded();
    const [earlier, link] = [await linkTo(1), await linkTo(2)];
    await (await startGame(earlier, 1)).finish();
    const reading = { id: t.tournamentId };
    expect(await codeOf(link, d.GetTournamentDocument, reading)).toBe('FORBIDDEN');
    await t.start();
    expect(await codeOf(earlier, d.GetTournamentDocument, reading)).toBe('UNAUTHENTICATED');
    expect(await codeOf(link, d.GetTournamentDocument, reading)).toBeUndefined();
    const { id: gameId, bowlers } = await t.gameOn(2);
    await t.bowl([1, 2, 3, 4]);
    expect(await start(link, 2)).toBeUndefined();
    await t.start();
    await t.bowl([1, 2, 3, 4]);
    const correct = (client) =>
      codeOf(client, d.CorrectFrameDocument, {
        gameId,
        bowlerId: bowlers[0]!.id,
        frame: 1,
        balls: [{ pins: 10 }],
      });
    expect(await correct(link)).toBeUndefined();
    moveClock(2 * HOUR_MS);
    expect([await correct(link), await correct(api)]).toEqual(['FORBIDDEN', undefined]);
  });

  test('a link whose party has bowled nothing in it cannot start its games', async () => {
    const { t, start, linkTo } = await startGuarded();
    await t.start(1, 3);
    expect(await start(await linkTo(1), 1)).toBe('FORBIDDEN');
  });

  test('a follower loses it when it stops being public, but a screen keeps its own pair', async () => {
    const { url, t } = await startGuarded();
    await t.update({ isPublic: true });
    await t.start();
    const socket = overSocket(url);
    const following = socket.subscribe(d.WatchTournamentDocument, { tournamentId: t.tournamentId });
    await following.next();
    await t.update({ isPublic: false });
    await expect(following.until(() => false)).rejects.toThrow('UNAUTHENTICATED');
    expect(await overHttp(url).send(d.FindTournamentsDocument)).toEqual([]);

    const gameId = (await t.gameOn(1)).id;
    const screen = socket.subscribe(d.WatchStandingsDocument, { gameId });
    expect(await screen.next()).toMatchObject({
      stageName: 'Qualifying',
      gameNumber: 1,
      games: 2,
      hasMoreOnPair: true,
    });
    await t.enter({ E1: [190], E2: [210], E3: [220], E4: [100] });
    expect((await screen.until(({ entries }) => entries[0]!.rank)).entries).toMatchObject([
      { name: 'E2', rank: 2, toCut: 0, nextLane: 4 },
      { name: 'E1', rank: 3, toCut: -20, nextLane: 3, gameId },
    ]);
    await t.reset();
    await expect(screen.until(() => false)).rejects.toThrow('complete');
    expect(await socket.refusal(d.WatchStandingsDocument, { gameId })).toMatchObject(
      refused('NOT_FOUND', 'standings'),
    );
  });
});
