import { badInput, checkRange, checkShortText } from '../refusal/checks';
import { type Adjustment, type League, MAX_TEAMS, MAX_WEEKS, teamOf } from './league';

export const MAX_ADJUSTMENTS = MAX_TEAMS * MAX_WEEKS;
const MAX_POINTS = 100_000;
const MAX_PINS = 1_000_000;
const MAX_REASON_LENGTH = 100;

/** Each replaces its team's adjustment for that week, and one of all zeros removes it. */
export function withAdjustments(league: League, inputs: readonly Adjustment[]): League {
  const slotOf = ({ teamId, week }: Adjustment): string => `${teamId} ${week}`;
  const bySlot = new Map(league.adjustments?.map((each) => [slotOf(each), each]));
  const given = new Set<string>();
  for (const input of inputs) {
    const { name } = teamOf(league, input.teamId);
    const week = checkRange('The week', input.week, 1, league.weeks);
    if (given.has(slotOf(input))) throw badInput(`${name} is given twice for week ${week}.`);
    given.add(slotOf(input));
    const { won, lost, pins, pinsWithHandicap } = input;
    if (won || lost || pins || pinsWithHandicap) bySlot.set(slotOf(input), checked(input));
    else bySlot.delete(slotOf(input));
  }
  return { ...league, adjustments: [...bySlot.values()].sort((a, b) => a.week - b.week) };
}

function checked({
  teamId,
  week,
  won,
  lost,
  pins,
  pinsWithHandicap,
  reason,
}: Adjustment): Adjustment {
  for (const points of [won, lost]) {
    checkRange('Points', points, -MAX_POINTS, MAX_POINTS);
    if (!Number.isInteger(2 * points))
      throw badInput(`Points come in halves, and ${points} does not.`);
  }
  for (const each of [pins, pinsWithHandicap]) checkRange('Pins', each, -MAX_PINS, MAX_PINS);
  const text = checkShortText('A reason', reason, MAX_REASON_LENGTH);
  return { teamId, week, won, lost, pins, pinsWithHandicap, reason: text };
}
