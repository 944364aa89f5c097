import { checkRange } from '../refusal/checks';
import { type Game, versionsOf } from './game';

const MAX_MINUTES = 24 * 60;
const MAX_GAMES = 100;

/** What a party has paid for, from the opening of its visit. Null is no limit. Stored as JSON. */
export interface Allowance {
  readonly minutes: number | null;
  readonly games: number | null;
  readonly gamesUsed: number;
}

interface Allowed {
  readonly openedAt: number;
  readonly allowance?: Allowance;
}

export function checkAllowance({ minutes, games }: Partial<Allowance>): void {
  if (minutes != null) checkRange('The minutes', minutes, 1, MAX_MINUTES);
  if (games != null) checkRange('The number of games', games, 1, MAX_GAMES);
}

/** A false start costs nothing, and nor does a game of a match or a stage. */
export function usesAllowance(game: Game): boolean {
  if (!game.isStopped) return !game.competition;
  return !game.competition && versionsOf(game).some(({ event }) => 'frame' in event.change);
}

export function endOfTime({ openedAt, allowance }: Allowed): number | null {
  return allowance?.minutes ? openedAt + allowance.minutes * 60_000 : null;
}

export function gamesLeft({ allowance }: Allowed): number | null {
  return allowance?.games == null ? null : Math.max(0, allowance.games - allowance.gamesUsed);
}

export function isTimeUp(visit: Allowed | null, now: number): boolean {
  return now >= ((visit && endOfTime(visit)) ?? Infinity);
}

export function isSpent(visit: Allowed | null, now: number): boolean {
  return !!visit && (isTimeUp(visit, now) || gamesLeft(visit) === 0);
}
