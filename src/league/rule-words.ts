// What forms and the history call the rules. A tournament has some of them.
import { rulesetTitle } from '../scoring/rulesets';
import type { Rules } from './rules';

export const RULE_TITLES: Readonly<Record<keyof Rules, string>> = {
  teamSize: 'Bowlers a side',
  games: 'Games a night',
  handicapPercent: 'Handicap % (0 is scratch)',
  handicapBasis: 'Handicap basis',
  handicapMax: 'Largest handicap',
  gamesToEstablish: 'Games to establish an average',
  legalLineup: 'Fewest bowlers to win points',
  absentPenalty: 'Absent penalty',
  vacancyScore: 'Vacancy score',
  teamGamePoints: 'Points for a team game',
  teamSeriesPoints: 'Points for a team series',
  placeGamePoints: "Points for a bowler's game",
  placeSeriesPoints: "Points for a bowler's series",
  crossLane: 'Change lanes',
  handicapMethod: 'Handicap goes to',
  strikeAt: 'No-tap',
  ruleset: 'Rules',
};

export const CROSSINGS = [
  ['true', 'Each frame'],
  ['false', 'Never'],
] as const;

export const METHODS = [
  ['INDIVIDUAL', 'Each bowler'],
  ['TEAM_DIFFERENCE', 'The lower team'],
] as const;

export const NO_TAP = [
  [10, 'Off'],
  [9, '9 pins'],
  [8, '8 pins'],
  [7, '7 pins'],
] as const;

/** By title. */
export function rulesInWords(rules: Partial<Rules>): Record<string, string | number | undefined> {
  const { crossLane, handicapMethod, strikeAt, ruleset } = rules;
  const values = {
    ...rules,
    crossLane: CROSSINGS.find(([value]) => value === String(crossLane))?.[1],
    handicapMethod: METHODS.find(([value]) => value === handicapMethod)?.[1],
    strikeAt: NO_TAP.find(([value]) => value === strikeAt)?.[1],
    ruleset: ruleset && rulesetTitle(ruleset),
  };
  return Object.fromEntries(
    Object.entries(RULE_TITLES).map(([name, title]) => [title, values[name as keyof Rules]]),
  );
}
