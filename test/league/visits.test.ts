import { overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { matchAt, newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startGame } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

async function leagueNight() {
  const centre = await startCentre();
  const league = await newLeague(centre.api, [[150], [150]], { games: 2 });
  const lineup = {
    matchId: league.match.matchId,
    teamId: league.ids.B,
    places: [{ playerId: league.ids.B1 }],
  };
  return { ...centre, ...league, lineup };
}

test("a team's link has both games, the line-ups and the league, wherever the match moves", async () => {
  const { api, linkTo, laneOf, match, ids, leagueId, lineup } = await leagueNight();
  const team = await linkTo(1);
  expect(await codeOf(team, d.StartMatchDocument, match)).toBe('FORBIDDEN');
  await api.send(d.SetPracticeDocument, { lane: 2, isPractice: true });
  await match.start();
  await team.send(d.RollBallDocument, { ...(await match.bowler('A', 1)), pins: 10 });
  expect((await laneOf(2)).isPractice).toBe(false);
  await api.send(d.OpenLaneDocument, { lane: 6 });
  expect(await codeOf(api, d.MoveMatchDocument, { ...match, lane: 5 })).toBe('LANE_BUSY');
  expect(await codeOf(api, d.MoveVisitDocument, { fromLane: 1, toLane: 9 })).toBe('BAD_USER_INPUT');

  const theirs = matchAt(team, match.matchId, ids);
  await theirs.bowl(() => 10);
  await api.send(d.MoveMatchDocument, { ...match, lane: 3 });
  await theirs.start();
  await theirs.lineUp('B', [{ playerId: await newPlayer(team, 'Substitute') }], 2);
  await team.send(d.GetLeagueDocument, { id: leagueId });
  const places = [{ playerId: await newPlayer(api, 'Stranger') }];
  expect(await codeOf(team, d.SetLineupDocument, { ...lineup, places })).toBe('FORBIDDEN');
});

test("a lane's turn may be in the other lane's game, and is followed there", async () => {
  const { api, url, match } = await leagueNight();
  await match.start();
  for (const lane of [1, 2]) await api.send(d.RollBallDocument, { lane, pins: 10 });
  const { turns } = await match.read();
  const inbox = overSocket(url).subscribe(
    'subscription { laneUpdated(number: 1) { game { id } turn { gameId ballNumber } } }',
  );
  const { game, turn } = await inbox.next();
  expect([turn.gameId, turn.gameId === game.id]).toEqual([turns[0]!.gameId, false]);
  await api.send(d.RollBallDocument, { lane: 1, pins: 3 });
  await inbox.until((lane) => lane.turn.ballNumber === 2);
});

test('the parties before and after league night get no hand in it', async () => {
  const { api, linkTo, match, leagueId, lineup } = await leagueNight();
  const before = await linkTo(1);
  await (await startGame(before, 1)).finish();
  await match.start();
  expect(await codeOf(before, '{ laneCount }')).toBe('UNAUTHENTICATED');
  await match.bowl(() => 10);
  await match.start();
  await match.bowl(() => 10);

  const after = await linkTo(1);
  for (const team of 'AB')
    expect(await codeOf(after, d.UndoDocument, await match.bowler(team, 1, 2))).toBe('FORBIDDEN');
  expect(await codeOf(after, d.SetLineupDocument, lineup)).toBe('FORBIDDEN');
  expect(await codeOf(after, d.GetLeagueDocument, { id: leagueId })).toBe('FORBIDDEN');
  expect(await api.send(d.GetMatchDocument, { id: match.matchId })).toMatchObject({
    status: 'COMPLETE',
    leagueName: 'Test League',
  });
});

test('no scorer changes an entered place, nor anything an hour after the match', async () => {
  const { linkTo, holderOf, match, lineup } = await leagueNight();
  await match.start();
  const scorers = [await linkTo(1), await holderOf({ lane: 2 })];
  await match.bowl(() => 10);
  await match.start();
  await match.bowl(() => 10);
  await match.enter('B', [[null, 200]]);
  const correct = async (scorer, team: string) =>
    codeOf(scorer, d.CorrectFrameDocument, {
      ...(await match.bowler(team, 1, 2)),
      frame: 1,
      balls: [{ pins: 10 }],
    });
  for (const scorer of scorers) {
    expect([await correct(scorer, 'A'), await correct(scorer, 'B')]).toEqual([
      undefined,
      'FORBIDDEN',
    ]);
    expect(
      await codeOf(scorer, d.SetLineupDocument, { ...lineup, places: [{}], fromGame: 1 }),
    ).toBe('FORBIDDEN');
    expect(await codeOf(scorer, d.SetLineupDocument, lineup)).toBeUndefined();
  }
  moveClock(1.1 * HOUR_MS);
  for (const scorer of scorers)
    expect([await correct(scorer, 'A'), await codeOf(scorer, d.SetLineupDocument, lineup)]).toEqual(
      ['FORBIDDEN', 'FORBIDDEN'],
    );
});

test("next week's match takes a pair from one that was abandoned", async () => {
  const { match, inWeek } = await leagueNight();
  await match.start();
  moveClock(7 * HOUR_MS);
  expect((await inWeek(2).start()).turns).toHaveLength(2);
  expect((await match.read()).sides.map(({ game }) => game!.status)).toEqual([
    'STOPPED',
    'STOPPED',
  ]);
});

test("a match that moves in the warm-up takes its teams along, but next week's does not", async () => {
  const { api, linkTo, laneOf, match, inWeek } = await leagueNight();
  const team = await linkTo(1);
  await api.send(d.SetPracticeDocument, { lane: 1, isPractice: true });
  await api.send(d.OpenLaneDocument, { lane: 5, label: 'Birthday' });
  await api.send(d.MoveMatchDocument, { ...inWeek(2), lane: 5 });
  expect(await codeOf(api, d.MoveMatchDocument, { ...match, lane: 5 })).toBe('LANE_BUSY');
  await api.send(d.MoveMatchDocument, { ...match, lane: 3 });
  expect([(await laneOf(1)).visit, (await laneOf(3)).isPractice]).toEqual([null, true]);
  await match.start();
  await team.send(d.RollBallDocument, { ...(await match.bowler('B', 1)), pins: 1 });
});

test('a match that was finished on paper takes no ball from a scorer an hour later', async () => {
  const { linkTo, match } = await leagueNight();
  await match.start();
  const team = await linkTo(1);
  for (const side of 'AB') await match.enter(side, [[100, 100]]);
  moveClock(1.1 * HOUR_MS);
  expect(await codeOf(team, d.RollBallDocument, { ...(await match.bowler('A', 1)), pins: 1 })).toBe(
    'FORBIDDEN',
  );
});
