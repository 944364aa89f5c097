import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { spawnServer } from '../support/processes';

describeWithPostgres('two servers racing on a pair', () => {
  test('with balls, starts, moves, line-ups and renames never deadlock or half-apply', async () => {
    const database = await newPostgresDatabase();
    const servers = await Promise.all([1, 2].map(() => spawnServer(['--database', database])));
    const { api } = servers[0]!;
    const { leagueId, ids, match, read } = await newLeague(
      api,
      [
        [150, 160],
        [150, 160],
      ],
      { games: 2 },
    );
    const { matchId } = match;
    const places = (...names) => names.map((name) => ({ playerId: ids[name] }));
    const others = [
      [d.StartMatchDocument, { matchId }],
      [d.MoveMatchDocument, { matchId, lane: 3 }],
      [d.SetLineupDocument, { matchId, teamId: ids.A, places: places('A2', 'A1'), fromGame: 1 }],
      [d.RenamePlayerDocument, { playerId: ids.A1, name: 'A1' }],
      [d.MoveMatchDocument, { matchId, lane: 1 }],
      [d.SetLineupDocument, { matchId, teamId: ids.A, places: places('A1', 'A2'), fromGame: 1 }],
      [
        d.SaveTeamDocument,
        { leagueId, teamId: ids.A, team: { name: 'A', roster: places('A2', 'A1') } },
      ],
    ] as const;

    const codes = new Set<string>();
    let balls = 0;
    const race = async (seed: number, requestAt: (step: number) => readonly [unknown, object]) => {
      for (let step = seed; balls < 96; step++) {
        const [document, variables] = requestAt(step);
        const { data, errors } = await servers[(seed + step) % 2]!.api.attempt(
          String(document),
          variables,
        );
        if (errors) codes.add(String(errors[0]!.extensions!.code));
        if (data?.rollBall) balls++;
      }
    };
    await Promise.all([
      ...range(1, 4).map((lane) =>
        race(lane, () => [`mutation { rollBall(lane: ${lane}, pins: 10) { isSnapshot } }`, {}]),
      ),
      ...[0, 3].map((seed) => race(seed, (step) => others[step % others.length]!)),
    ]);

    expect(['LANE_BUSY', 'GAME_OVER', 'NOT_FOUND', 'TURN_CONFLICT']).toEqual(
      expect.arrayContaining([...codes]),
    );
    const { status, sides, laneNumber } = await match.read();
    expect([
      status,
      sides.map(({ series }) => series.pins),
      (await read()).schedule[0]!.points,
    ]).toEqual(['COMPLETE', [1200, 1200], [1.5, 1.5]]);
    const lanes = await api.send(d.GetLanesDocument, {});
    expect(
      lanes.map(({ number, game }) => [
        number,
        game!.id,
        game!.bowlers.map(({ playerId }) => playerId),
      ]),
    ).toEqual(
      sides.map(({ game, games }, side) => [
        laneNumber + side,
        game!.id,
        games[1]!.places.map(({ player }) => player!.id),
      ]),
    );
    expect(await runSql(database, 'select id from games')).toHaveLength(4);
  });
});
