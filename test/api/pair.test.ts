import { overSocket } from '../support/clients';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startGame, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';

// No sweep comes to the help of a wake-up.
const QUIET = { sweepIntervalMs: 600_000 };

test('one subscription follows a lane from empty through open play and a match, and out of it', async () => {
  const { api, url } = await startTestService(QUIET);
  const pair = overSocket(url).subscribe(d.WatchScorerDocument, { lane: 2 });
  expect(await pair.next()).toMatchObject({
    games: [],
    latest: null,
    match: null,
    lane: { number: 2 },
  });
  await startGame(api, 1, ['Other']);
  const { gameId } = await startGame(api, 2);
  expect((await pair.until(({ games }) => games.length > 0)).games).toMatchObject([
    { id: gameId, gameNumber: null },
  ]);
  await api.send(d.MoveGameDocument, { gameId, lane: 9 });
  expect((await pair.until(({ games }) => games.length === 0)).latest).toMatchObject({
    game: { laneNumber: 9 },
  });

  await api.send(d.StopGameDocument, {
    gameId: (await api.send(d.GetLaneDocument, { number: 1 })).game!.id,
  });
  const { leagueId, match } = await newLeague(api, [[150], [150]]);
  await match.start();
  expect((await pair.until((now) => !!now.match)).games).toMatchObject(
    [1, 2].map((laneNumber) => ({ laneNumber, gameNumber: 1, crossLane: true })),
  );
  await api.send(d.UpdateLeagueDocument, { leagueId, name: 'Renamed' });
  await pair.until((now) => now.match?.leagueName === 'Renamed');
  await api.send(d.SetPracticeDocument, { lane: 1, isPractice: true });
  await pair.until(({ otherLane }) => otherLane.isPractice);
  await api.send(d.ResetMatchDocument, { matchId: match.matchId });
  expect((await pair.until((now) => !now.match)).games).toHaveLength(1);
});

test.each([
  ['a wake-up', QUIET],
  ['a sweep', {}],
])("a tournament's pair hears of a score on another pair by %s", async (by, settings) => {
  const { api, url, app } = await startTestService(settings);
  const t = await newTournament(api, 4, [block(2)]);
  await t.enter({ E1: [200] });
  await t.assign(1, 2, { squad: ['E1'] });
  await t.start();
  if (by === 'a sweep') jest.spyOn(app.pairs, 'onWakeUp').mockImplementation(() => undefined);
  const pair = overSocket(url).subscribe(d.WatchDisplayDocument, { lane: (await t.lanes()).E1! });
  expect((await pair.next()).standings!.entries).toMatchObject([{ name: 'E1', rank: 1 }]);
  await t.enter({ E4: [300] });
  expect(
    (await pair.until(({ standings }) => standings!.entries[0]!.rank === 2)).lane.turn!.bowler.name,
  ).toBe('E1');
});
