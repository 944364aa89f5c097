import { type Meeting, roundRobin } from './round-robin';

/** With fewer teams there are too few pairs, and the two rules below are only aims. */
const FEWEST_TEAMS_FOR_FAIRNESS = 8;
const MOST_WEEKS_ON_A_PAIR = 3;

/** A week's meetings, in the order of their pairs. */
type Week = readonly Meeting[];
type Random = () => number;

/**
 * Each week's teams lane by lane, with null for an empty lane. No team is on the same pair two weeks
 * running, nor on one pair more than three times in a round.
 */
export function seasonFor(teams: number, weeks: number): (number | null)[][] {
  const [opening = [], ...rest] = roundRobin(teams);
  const random = seeded(teams);
  const isStrict = teams >= FEWEST_TEAMS_FOR_FAIRNESS;
  const season: Week[] = [];
  while (season.length < weeks) {
    const isFirst = season.length === 0;
    const toPlace = isFirst ? rest : [opening, ...rest];
    season.push(
      ...(placeRound(isFirst ? [opening] : [], toPlace, season.at(-1), isStrict, random) ?? []),
    );
  }
  return takeTurnsOnTheOddLane(season.slice(0, weeks)).map((week) =>
    week.flat().map((team) => (team < teams ? team : null)),
  );
}

/** Null if this try has led to a week that cannot be placed. */
function placeRound(
  placed: Week[],
  toPlace: readonly Week[],
  lastWeek: Week | undefined,
  isStrict: boolean,
  random: Random,
): Week[] | null {
  const round = [...placed];
  for (const meetings of toPlace) {
    const previous = round.at(-1) ?? lastWeek;
    const visits = visitsIn(round);
    const choices = meetings.map((meeting) => {
      const costs = meetings.map((_, pair) => {
        const most = Math.max(visits[meeting[0]]?.[pair] ?? 0, visits[meeting[1]]?.[pair] ?? 0);
        const breaksRule =
          most >= MOST_WEEKS_ON_A_PAIR || meeting.some((team) => previous?.[pair]?.includes(team));
        return { pair, breaksRule, cost: Number(breaksRule) * 100 + most + 1.5 * random() };
      });
      return costs
        .filter(({ breaksRule }) => !isStrict || !breaksRule)
        .sort((a, b) => a.cost - b.cost)
        .map(({ pair }) => pair);
    });
    const holders = assign(choices);
    if (!holders) return null;
    round.push(holders.map((index) => meetings[index] ?? [0, 0]));
  }
  return round;
}

/** By team and pair. */
function visitsIn(round: readonly Week[]): number[][] {
  const visits: number[][] = [];
  for (const week of round) {
    week.forEach((meeting, pair) => {
      for (const team of meeting) (visits[team] ??= [])[pair] = (visits[team]?.[pair] ?? 0) + 1;
    });
  }
  return visits;
}

/** Gives each meeting one of its choices, moving others on to make room. Returns each pair's meeting. */
function assign(choices: readonly (readonly number[])[]): number[] | null {
  const holders: number[] = [];
  const seat = (meeting: number, tried: Set<number>): boolean => {
    const own = choices[meeting] ?? [];
    const pair =
      own.find((each) => holders[each] === undefined) ??
      own.find((each) => !tried.has(each) && seat(holders[each] ?? 0, tried.add(each)));
    if (pair !== undefined) holders[pair] = meeting;
    return pair !== undefined;
  };
  return choices.every((_, meeting) => seat(meeting, new Set())) ? holders : null;
}

function takeTurnsOnTheOddLane(season: readonly Week[]): Week[] {
  const starts = new Map<number, number>();
  const startsOf = (team: number): number => starts.get(team) ?? 0;
  return season.map((week) =>
    week.map(([a, b]) => {
      const meeting: Meeting = startsOf(b) < startsOf(a) ? [b, a] : [a, b];
      starts.set(meeting[0], startsOf(meeting[0]) + 1);
      return meeting;
    }),
  );
}

/** The same league always gets the same schedule. */
function seeded(seed: number): Random {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
