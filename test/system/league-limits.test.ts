import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startTestService } from '../support/service';

const TOO_MUCH = { code: 'LIMIT_EXCEEDED' };

test('a game takes 5,000 changes by any route, and can then only be stopped', async () => {
  const { api, app } = await startTestService();
  const { match, ids } = await newLeague(api, [[150], [150]]);
  await match.start();
  const { matchId } = match;
  const { gameId, bowlerId } = await match.bowler('A', 1);
  await Promise.all(
    range(2, 4999).map(() =>
      app.games.change(
        { role: 'OPEN' },
        { kind: 'updateBowler', gameId, bowlerId, status: 'ACTIVE' },
      ),
    ),
  );
  expect((await api.send(d.RollBallDocument, { gameId, pins: 1 })).game.version).toBe(5000);

  const places = [{ playerId: ids.A1, handicap: 1 }];
  expect([
    await api.refusal(d.UndoDocument, { gameId }),
    await api.refusal(d.SetLineupDocument, { matchId, teamId: ids.A!, places }),
    await api.refusal(d.MoveMatchDocument, { matchId, lane: 5 }),
  ]).toMatchObject([TOO_MUCH, TOO_MUCH, TOO_MUCH]);
  expect((await api.send(d.StopGameDocument, { gameId })).game.status).toBe('STOPPED');
  expect((await match.enter('A', [[100]])).sides[0]!.series.pins).toBe(100);
});

test("a game keeps few of its line-up's changes, and an undo still goes back past them", async () => {
  const { api, app } = await startTestService();
  const { match, ids } = await newLeague(api, [[150], [150]]);
  await match.start();
  const { gameId } = await match.bowler('A', 1);
  await api.send(d.RollBallDocument, { gameId, pins: 1 });
  const playerId = await newPlayer(api, 'Sub');
  await match.lineUp('A', [{ playerId: ids.A1, handicap: 99 }]);
  for (const handicap of range(1, 20)) await match.lineUp('A', [{ playerId, handicap }], 1);
  expect((await app.games.existing(gameId)).lineupEvents).toHaveLength(2);
  expect((await api.send(d.UndoDocument, { gameId })).game.bowlers).toMatchObject([
    { name: 'Sub', handicap: 20, score: 0 },
  ]);
});

test('a league takes 1,500 members by any route', async () => {
  const { api } = await startTestService();
  const roster = (size) => range(1, size).map(() => ({ name: 'N' }));
  const {
    id: leagueId,
    teams,
    schedule,
  } = await api.send(
    `mutation ($teams: [TeamInput!]!) { createLeague(name: "L", weeks: 1, teams: $teams, rules: { teamSize: 1 }) {
      id teams { id } schedule { matchId teamIds } } }`,
    { teams: range(1, 64).map(() => ({ name: 'T', roster: roster(20) })) },
  );
  const SAVE =
    'mutation ($leagueId: ID!, $teamId: ID, $team: TeamInput!) { saveTeam(leagueId: $leagueId, teamId: $teamId, team: $team) { id } }';
  const save = (size) =>
    api.refusal(SAVE, { leagueId, teamId: teams[0].id, team: { name: 'T', roster: roster(size) } });
  for (const size of [...Array(10).fill(20), 19]) expect(await save(size)).toBeUndefined();

  const [{ matchId, teamIds }] = schedule;
  const lineUp = async () =>
    api.refusal(d.SetLineupDocument, {
      matchId,
      teamId: teamIds[0],
      places: [{ playerId: await newPlayer(api, 'Sub') }],
    });
  expect([await lineUp(), await lineUp(), await save(1)]).toMatchObject([
    undefined,
    TOO_MUCH,
    TOO_MUCH,
  ]);
});
