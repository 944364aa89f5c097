import { counted } from '../../text/counted';
import type { PartyFragment } from '../connection/operations.generated';
import { isOpenPlay } from './games';

const WARN_MINUTES = 5;

export const CALL_WORDS = {
  PINS: 'Pins',
  BALL_RETURN: 'Ball return',
  SCORING: 'Scoring',
  SERVICE: 'Service',
};

export interface Left {
  readonly words: string;
  /** In the last five minutes or the last game, or past them. */
  readonly isEnding: boolean;
  /** They may start no more games. */
  readonly isSpent: boolean;
}

type Playing = Parameters<typeof isOpenPlay>[0] & { status: string };

/** What is left of a party's time and games; undefined where there is no limit. */
export function whatIsLeft(
  visit: PartyFragment['visit'] | undefined,
  game: Playing | null | undefined,
  now: number,
): Left | undefined {
  const { endsAt = null, gamesLeft = null } = visit ?? {};
  if ((endsAt === null && gamesLeft === null) || (game && !isOpenPlay(game))) return undefined;
  const isBowling = game?.status === 'IN_PROGRESS';
  const minutes = endsAt === null ? Infinity : Math.ceil((Date.parse(endsAt) - now) / 60_000);
  if (minutes <= 0 || gamesLeft === 0) {
    const ended = minutes <= 0 ? 'Time is up' : 'No games left';
    const last = minutes <= 0 ? 'Time is up: last game' : 'Last game';
    return { words: isBowling ? last : ended, isEnding: true, isSpent: true };
  }
  const parts = [
    minutes < Infinity &&
      `${minutes <= WARN_MINUTES ? 'Only ' : ''}${describeMinutes(minutes)} left`,
    gamesLeft !== null &&
      (isBowling ? counted(gamesLeft, 'more game') : `${counted(gamesLeft, 'game')} left`),
  ];
  return {
    words: parts.filter(Boolean).join(' · '),
    isEnding: minutes <= WARN_MINUTES,
    isSpent: false,
  };
}

export function describeMinutes(minutes: number): string {
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function timeSince(time: string, now: number): string {
  return describeMinutes(Math.max(0, Math.floor((now - Date.parse(time)) / 60_000)));
}
