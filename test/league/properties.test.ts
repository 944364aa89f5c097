import fc from 'fast-check';
import { decide } from '../../src/game/decide/decide';
import type { Game } from '../../src/game/game';
import { sum } from '../../src/game/totals';
import { fixtureOf } from '../../src/league/fixture';
import { type League, MAX_WEEKS } from '../../src/league/league';
import { DEFAULT_RULES } from '../../src/league/rules';
import { seasonFor } from '../../src/league/schedule/season';
import { matchesFor } from '../../src/league/schedule/week';
import { organiserOf } from '../../src/league/season';
import { fixFigures } from '../../src/match/figures';
import { gameOf, type Pair, turnOn } from '../../src/match/pair';
import { withForfeit, withScores } from '../../src/match/paper';
import { pointsOf } from '../../src/match/points';
import { recapOf } from '../../src/match/recap';
import { startNextGame } from '../../src/match/start';
import { placed } from '../game/given';
import { ballAt, throws } from '../support/arbitraries';
import { range } from '../support/inbox';

const worth = fc.nat(5);
const nights = fc.record({
  rules: fc.record({
    teamSize: fc.integer({ min: 1, max: 3 }),
    games: fc.integer({ min: 1, max: 2 }),
    crossLane: fc.boolean(),
    handicapMethod: fc.constantFrom('INDIVIDUAL', 'TEAM_DIFFERENCE'),
    legalLineup: fc.nat(1),
    teamGamePoints: worth,
    teamSeriesPoints: worth,
    placeGamePoints: worth,
    placeSeriesPoints: worth,
  }),
  rosters: fc.array(fc.array(fc.option(fc.nat(300)), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 2,
  }),
  balls: fc.array(throws, { minLength: 37, maxLength: 37 }),
});
const interleavings = fc.array(fc.boolean(), { minLength: 1, maxLength: 60 });

function setUp({ rules, rosters }) {
  const teams = rosters.map((roster, team) => ({
    id: `t${team}`,
    name: 'T',
    roster: roster.map((_, index) => `p${team}${index}`),
  }));
  const entries = Object.fromEntries(
    rosters.flatMap((roster, team) =>
      roster.map((enteringAverage, index) => [`p${team}${index}`, { enteringAverage }]),
    ),
  );
  const league: League = {
    id: 'l',
    name: 'L',
    firstLane: 1,
    weeks: 1,
    rules: { ...DEFAULT_RULES, ...rules },
    teams,
    entries,
  };
  const players = new Map(
    Object.keys(entries).map((id) => [id, { id, name: id, isErased: false }]),
  );
  return {
    season: { league, fixtures: [], players },
    match: matchesFor(
      league,
      1,
      teams.map(({ id }) => id),
      () => 'm',
    )[0]!,
  };
}

/** Bowls a whole series. `prefersOdd` says, ball by ball, which lane goes first if both can. */
function bowl(night, prefersOdd: boolean[]) {
  const { season, match: scheduled } = setUp(night);
  let match = fixFigures(scheduled, organiserOf(season, { id: 'm', week: 1 }));
  const games: Game[] = [];
  const seen: string[][] = [[], []];
  for (const number of range(1, night.rules.games)) {
    let ids = 0;
    const started = startNextGame(match, recapOf(match, games), {
      players: season.players,
      newId: () => `g${number}${ids++}`,
    });
    const pair = started.starts.map(({ gameId, change }) =>
      placed(null, { gameId, version: 1, at: 0, actor: null, change }, null, []),
    );
    for (let step = 0; ; step++) {
      const lanes = prefersOdd[step % prefersOdd.length] ? [1, 2] : [2, 1];
      const lane = lanes.find((each) => turnOn(pair as unknown as Pair, each));
      if (!lane) break;
      const turn = turnOn(pair as unknown as Pair, lane)!;
      const game = gameOf(pair as unknown as Pair, turn.bowler.id)!;
      const onLane = seen[lane - 1]!;
      const ball = ballAt(turn, night.balls[(onLane.length * lane) % night.balls.length]);
      onLane.push(`${turn.bowler.name} ${turn.frameNumber}`);
      const change = decide(game, { kind: 'rollBall', bowlerId: turn.bowler.id, ...ball });
      pair[pair.indexOf(game)] = placed(
        game,
        { gameId: game.id, version: game.version + 1, at: step, actor: null, change },
        null,
        [],
      );
    }
    games.push(...pair);
    match = started.match;
  }
  return {
    season,
    scheduled,
    seen,
    recap: recapOf(match, games),
    fixture: fixtureOf(match, recapOf(match, games)),
  };
}

test('each lane sees the same order of bowlers, however the balls interleave', () => {
  const check = (night, one, another) =>
    expect(bowl(night, one).seen).toEqual(bowl(night, another).seen);
  fc.assert(fc.property(nights, interleavings, interleavings, check), { numRuns: 40 });
});

test('a match bowled ball by ball equals the same totals entered', () => {
  const check = (night, order) => {
    const { season, scheduled, recap, fixture } = bowl(night, order);
    const entered = recap.reduce((match, { side, games }) => {
      const scores = games.flatMap(({ places }, game) =>
        places.flatMap(({ kind, pins }, position) =>
          kind === 'BOWLED' ? { game: game + 1, position: position + 1, pins } : [],
        ),
      );
      return withScores(
        match,
        organiserOf(season, { id: 'm', week: 1 }),
        { teamId: side.teamId, scores },
        0,
      );
    }, scheduled);
    expect([fixture.status, fixture]).toEqual([
      'COMPLETE',
      fixtureOf(
        entered,
        recapOf(fixFigures(entered, organiserOf(season, { id: 'm', week: 1 })), []),
      ),
    ]);
  };
  fc.assert(fc.property(nights, interleavings, check), { numRuns: 40 });
});

test('won and unearned points add up to all on offer, unless every side forfeits or is short', () => {
  const cells = fc.array(fc.option(fc.integer({ min: 100, max: 110 }), { freq: 4 }), {
    minLength: 13,
    maxLength: 13,
  });
  const check = (night, pins: (number | null)[], forfeits: boolean[]) => {
    const { season, match: scheduled } = setUp(night);
    const { league } = season;
    const organiser = organiserOf(season, { id: 'm', week: 1 });
    let cell = 0;
    const match = league.teams.reduce((before, { id, roster }, side) => {
      const scores = range(1, league.rules.games).flatMap((game) =>
        roster.slice(0, league.rules.teamSize).map((_, index) => ({
          game,
          position: index + 1,
          pins: pins[cell],
          absent: pins[cell++] === null,
        })),
      );
      return withForfeit(
        withScores(before, organiser, { teamId: id, scores }, 0),
        organiser,
        id,
        forfeits[side]!,
      );
    }, scheduled);
    const {
      teamSize,
      games,
      teamGamePoints,
      teamSeriesPoints,
      placeGamePoints,
      placeSeriesPoints,
    } = league.rules;
    const onOffer =
      games * teamGamePoints +
      teamSeriesPoints +
      teamSize * (games * placeGamePoints + placeSeriesPoints);
    const { sides } = fixtureOf(
      match,
      recapOf(fixFigures(match, organiserOf(season, { id: 'm', week: 1 })), []),
    ).outcome!;
    const total = (...went) =>
      sides.map((side) => sum(went.map((each) => pointsOf(side[each], league.rules))));
    const offered = match.sides.every(({ hasForfeited }) => hasForfeited) ? 0 : onOffer;
    // Nobody gets the points of a game in which every side is short.
    const isSomeoneShort = match.sides.some(({ lineups }) =>
      lineups.some(
        (each) =>
          (each?.seats ?? []).filter(({ entered }) => typeof entered === 'number').length <
          league.rules.legalLineup,
      ),
    );
    if (isSomeoneShort) expect(sum(total('won', 'unearned'))).toBeLessThanOrEqual(offered);
    else expect(sum(total('won', 'unearned'))).toBe(offered);
    expect(total('won', 'lost', 'unearned')).toEqual(sides.map(() => onOffer));
  };
  fc.assert(fc.property(nights, cells, fc.tuple(fc.boolean(), fc.boolean()), check));
});

test('schedules for 2 to 64 teams keep their promises', () => {
  for (const teams of range(2, 64)) {
    const roundLength = teams - 1 + (teams % 2);
    const season = seasonFor(teams, Math.max(MAX_WEEKS, roundLength));
    const everyone = range(0, teams - 1);
    const faults: string[] = [];
    for (const team of everyone) {
      const lanes = season.map((week) => week.indexOf(team));
      const pairs = lanes.map((lane) => lane >> 1);
      if (lanes.includes(-1) || lanes[0] !== team) faults.push(`${team} is out of place`);
      if (teams >= 8 && pairs.some((pair, week) => pair === pairs[week - 1]))
        faults.push(`${team} stays on a pair`);
      for (let start = 0; start < season.length; start += roundLength) {
        const rivals = season
          .slice(start, start + roundLength)
          .map((week, index) => week[lanes[start + index]! ^ 1]);
        const visits = pairs.slice(start, start + roundLength);
        if (new Set(rivals).size < rivals.length) faults.push(`${team} meets someone twice`);
        if (teams >= 8 && visits.some((pair) => visits.filter((each) => each === pair).length > 3))
          faults.push(`${team} is on a pair too often`);
      }
    }
    expect({ teams, faults, lanes: season[0]!.length }).toEqual({
      teams,
      faults: [],
      lanes: teams + (teams % 2),
    });
  }
});
