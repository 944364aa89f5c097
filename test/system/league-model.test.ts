import fc from 'fast-check';
import type { Api } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { inputsOf, matchAt, newLeague } from '../support/leagues';
import { startTestService } from '../support/service';

const RULES = { games: 2, gamesToEstablish: 3, placeGamePoints: 1 };
const WEEKS = range(1, 4);

const seasons = fc.record({
  averages: fc.array(
    fc.array(fc.option(fc.integer({ min: 100, max: 220 }), { freq: 3 }), {
      minLength: 2,
      maxLength: 2,
    }),
    { minLength: 2, maxLength: 4 },
  ),
  cells: fc.array(
    fc.oneof(
      { weight: 5, arbitrary: fc.integer({ min: 90, max: 240 }) },
      { weight: 1, arbitrary: fc.constant('absent' as const) },
    ),
    { minLength: 31, maxLength: 31 },
  ),
  handicapMethod: fc.constantFrom('INDIVIDUAL' as const, 'TEAM_DIFFERENCE' as const),
});

async function paperLeague(api: Api, { averages, cells, handicapMethod }, more = {}) {
  const league = await newLeague(
    api,
    averages,
    { ...RULES, handicapMethod },
    { weeks: WEEKS.length, ...more },
  );
  const { teams, schedule } = league.created;
  const enter = async (weeks: number[]) => {
    for (const { matchId, week, teamIds } of weeks.flatMap((week) =>
      schedule.filter((each) => each.week === week),
    )) {
      for (const teamId of teamIds) {
        const at = 17 * week + 4 * teams.findIndex(({ id }) => id === teamId);
        const scores = inputsOf(
          [0, 2].map((row) => [0, 1].map((game) => cells[(at + row + game) % cells.length])),
        );
        await api.send(d.EnterScoresDocument, { matchId, teamId, scores, refigureLater: true });
      }
    }
  };
  const result = async () => {
    const { standings, members } = await league.read();
    return [
      standings.map(({ team, rank, won, lost, pins, pinsWithHandicap }) => [
        team.name,
        rank,
        won,
        lost,
        pins,
        pinsWithHandicap,
      ]),
      members.map(({ player, games, pins, average, handicap }) => [
        player.name,
        games,
        pins,
        average,
        handicap,
      ]),
    ];
  };
  return { ...league, enter, result };
}

test('paper weeks entered in any order give one result', async () => {
  const { api } = await startTestService();
  const check = async (season, order: number[]) => {
    const [inOrder, shuffled] = [await paperLeague(api, season), await paperLeague(api, season)];
    await inOrder.enter(WEEKS);
    await shuffled.enter(order);
    expect(await shuffled.result()).toEqual(await inOrder.result());
  };
  await fc.assert(
    fc.asyncProperty(seasons, fc.shuffledSubarray(WEEKS, { minLength: WEEKS.length }), check),
    { numRuns: 15, seed: 1 },
  );
});

test('a season taken over at any week ends as one kept from the start', async () => {
  const { api } = await startTestService();
  const check = async (season, firstWeek: number) => {
    const [whole, taken] = [
      await paperLeague(api, season),
      await paperLeague(api, season, { firstWeek }),
    ];
    const { leagueId, ids } = taken;
    await whole.enter(WEEKS.slice(0, firstWeek - 1));
    const { members, standings } = await whole.read();
    for (const { player, enteringAverage, games, pins } of members)
      await api.send(d.SaveMemberDocument, {
        leagueId,
        member: { playerId: ids[player.name], enteringAverage, priorGames: games, priorPins: pins },
      });
    const adjustments = standings.map(({ team, won, lost, pins, pinsWithHandicap }) => ({
      teamId: ids[team.name]!,
      week: firstWeek - 1,
      won,
      lost,
      pins,
      pinsWithHandicap,
      reason: 'Carried',
    }));
    await api.send(d.AdjustStandingsDocument, { leagueId, adjustments });
    for (const each of [whole, taken]) await each.enter(WEEKS.slice(firstWeek - 1));
    expect(await taken.result()).toEqual(await whole.result());
  };
  await fc.assert(fc.asyncProperty(seasons, fc.integer({ min: 2, max: WEEKS.length }), check), {
    numRuns: 15,
    seed: 2,
  });
});

const ACTS = [
  ...[
    'start',
    'start',
    'start',
    'startAlone',
    'roll',
    'roll',
    'roll',
    'bowlOut',
    'stop',
    'undo',
    'leave',
    'arrive',
  ],
  ...[
    'enter',
    'absent',
    'takeBack',
    'forfeit',
    'unforfeit',
    'lineUp',
    'lineUp',
    'lineUpFrom',
    'move',
    'reset',
  ],
  ...['withdraw', 'comeBack', 'reschedule', 'openLane', 'goHome'],
];
const steps = fc.array(
  fc.tuple(fc.constantFrom(...ACTS), fc.nat(2), fc.nat(1), fc.nat(1), fc.nat(1), fc.nat(5)),
  { minLength: 25, maxLength: 50, size: 'max' },
);
const ROLL =
  'mutation ($gameId: ID, $pins: Int) { rollBall(gameId: $gameId, pins: $pins) { game { turn { pinsLeft } } } }';
const PAIRS = [1, 3, 5];

test('from any state, staff can complete every match and free every lane, and no line-up has moved a ball', async () => {
  const { api } = await startTestService();
  const lanes = PAIRS.flatMap((lane) => [lane, lane + 1]);
  const accepted = new Set<string>();
  const check = async (random, finishesOnLanes: boolean) => {
    const { leagueId, ids, read, created } = await newLeague(
      api,
      [[150, 160, 170], [150, null], [150]],
      { teamSize: 2, games: 2 },
      { weeks: 2 },
    );
    for (const [act, which, sideIndex, gameIndex, position, other] of random) {
      const { matchId, week } = created.schedule[which]!;
      const before = await api.send(d.GetMatchDocument, { id: matchId });
      const side = before?.sides[sideIndex] ?? before?.sides[0];
      const teamId = side?.teamId ?? ids.A;
      const gameId = side?.games[gameIndex]!.gameId ?? side?.game?.id ?? 'none';
      const bowler = { gameId, bowlerId: `${gameId}-${position + 1}` };
      const score = (more) => [
        d.EnterScoresDocument,
        {
          matchId,
          teamId,
          refigureLater: false,
          scores: [{ game: gameIndex + 1, position: position + 1, ...more }],
        },
      ];
      const places =
        side?.games[1]!.places.map(({ player }, at) => ({
          playerId: at === position ? [ids.A3, ids.C1, null][other % 3] : player?.id,
        })) ?? [];
      const requests = {
        start: [d.StartMatchDocument, { matchId }],
        startAlone: [d.StartMatchDocument, { matchId, teamId }],
        roll: [d.RollBallDocument, { ...bowler, pins: other }],
        stop: [d.StopGameDocument, { gameId }],
        undo: [d.UndoDocument, { gameId }],
        leave: [d.UpdateBowlerDocument, { ...bowler, status: 'WITHDRAWN' }],
        arrive: [d.UpdateBowlerDocument, { ...bowler, status: 'ACTIVE' }],
        enter: score({ pins: 150 }),
        absent: score({ absent: true }),
        takeBack: score({}),
        forfeit: [d.ForfeitMatchDocument, { matchId, teamId }],
        unforfeit: [d.ForfeitMatchDocument, { matchId, teamId, forfeited: false }],
        lineUp: [d.SetLineupDocument, { matchId, teamId, places }],
        lineUpFrom: [d.SetLineupDocument, { matchId, teamId, places, fromGame: gameIndex + 1 }],
        move: [d.MoveMatchDocument, { matchId, lane: PAIRS[other % 3] }],
        reset: [d.ResetMatchDocument, { matchId }],
        withdraw: [d.WithdrawTeamDocument, { leagueId, teamId, fromWeek: week }],
        comeBack: [d.WithdrawTeamDocument, { leagueId, teamId }],
        reschedule: [
          d.RescheduleDocument,
          { leagueId, week, matchId, date: `2027-01-1${other}`, andLater: true },
        ],
        openLane: [d.OpenLaneDocument, { lane: lanes[other] }],
      };
      if (act === 'goHome') moveClock(7 * HOUR_MS);
      else if (act === 'bowlOut') await bowlOut(before);
      else {
        const held = act === 'lineUp' && (await holdersOfBalls(matchId));
        const refusal = await api.refusal(String(requests[act][0]), requests[act][1]);
        expect(refusal?.code).not.toBe('INTERNAL_SERVER_ERROR');
        if (!refusal) accepted.add(act);
        if (held) expect(await holdersOfBalls(matchId)).toEqual(held);
      }
      await expectInStep(await api.send(d.GetMatchDocument, { id: matchId }));
    }

    // Games that a reset has left as open play.
    for (const { game } of await api.send(d.GetLanesDocument, {}))
      if (game?.turn && !game.matchId) await api.send(d.StopGameDocument, { gameId: game.id });
    const matches = (await read()).schedule.map(({ matchId }) => matchAt(api, matchId, ids));
    if (finishesOnLanes) for (const match of matches) await bowlOut(await match.read());
    for (const match of matches)
      await (finishesOnLanes ? finishOnLanes(match) : finishOnPaper(match));
    expect((await read()).currentWeek).toBeNull();
    for (const lane of lanes) await api.send(d.ClearLaneDocument, { lane });
    expect(await api.send(d.GetLanesDocument, {})).toEqual([]);
  };

  const gamesOf = (match) =>
    Promise.all(
      (match?.sides ?? [])
        .flatMap(({ games }) => games.filter(({ gameId }) => gameId))
        .map(async (each) => ({
          ...each,
          ...(await api.send(d.GetGameDocument, { id: each.gameId })),
        })),
    );
  const holdersOfBalls = async (id: string) =>
    (await gamesOf(await api.send(d.GetMatchDocument, { id }))).map(({ bowlers }) =>
      bowlers.map(({ playerId, scorecard }) => scorecard.notation && playerId),
    );
  /** A place is BOWLING exactly while its bowler can bowl. */
  const expectInStep = async (match) => {
    for (const { places, bowlers, status } of await gamesOf(match))
      expect(places.map(({ kind, player }) => [kind === 'BOWLING', player?.id ?? null])).toEqual(
        bowlers.map((each) => [
          status === 'IN_PROGRESS' && each.status !== 'WITHDRAWN' && !each.scorecard.isComplete,
          each.playerId,
        ]),
      );
  };
  const bowlOut = async (match) => {
    for (const { turn: first, gameId } of await gamesOf(match))
      for (let turn = first; turn;)
        turn = (await api.send(ROLL, { gameId, pins: turn.pinsLeft })).game.turn;
  };
  const finishOnLanes = async (match) => {
    for (let now = await match.read(); now.status !== 'COMPLETE'; now = await match.read()) {
      const isEmpty = now.sides.every(({ games }) =>
        games.every(({ places }) => places.every(({ kind }) => kind !== 'PENDING')),
      );
      if (isEmpty) return finishOnPaper(match);
      await bowlOut(await match.start());
    }
  };
  const finishOnPaper = async (match) => {
    for (const { teamId, games } of (await match.read()).sides) {
      const scores = games.flatMap(({ number, places }) =>
        places.map(({ position }) => ({ game: number, position, absent: true })),
      );
      await api.send(d.EnterScoresDocument, {
        matchId: match.matchId,
        teamId,
        scores,
        refigureLater: true,
      });
    }
  };
  await fc.assert(fc.asyncProperty(steps, fc.boolean(), check), {
    numRuns: 30,
    seed: Number(process.env.SEED ?? 3),
    endOnFailure: true,
  });
  expect(accepted.size).toBe(new Set(ACTS).size - 2);
}, 240_000);
