import { endedAt, type Game, type GameStatus, isFull, statusOf } from '../game/game';

/** All that a tournament needs of one of its games, so that its results replay none. Stored as JSON. */
export interface GameSummary {
  readonly status: GameStatus;
  /** Null for a game that a correction reopened after its lane had gone on to another. */
  readonly laneNumber: number | null;
  /** The same for the games that started together on a pair. */
  readonly startId: string;
  readonly endedAt?: number;
  /** It can take no more changes. */
  readonly isFull: boolean;
  readonly cards: readonly CardSummary[];
}

export interface CardSummary {
  readonly pins: number;
  readonly progress: 'NO_BALL' | 'BEGUN' | 'COMPLETE';
  readonly handicap: number;
  readonly hasWithdrawn: boolean;
  /** The tournament has ended the card, whatever has been bowled on it. */
  readonly isSettled: boolean;
}

/** By game. */
export type Summaries = ReadonlyMap<string, GameSummary>;

/** Null for a game that counts for no tournament. */
export function summaryOf(game: Game): GameSummary | null {
  if (game.competition?.kind !== 'tournament') return null;
  return {
    status: statusOf(game),
    laneNumber: game.event.laneNumber,
    startId: game.competition.startId,
    endedAt: endedAt(game),
    isFull: isFull(game),
    cards: game.bowlers.map(({ scorecard, handicap, status, isSettled = false }) => ({
      pins: scorecard.score,
      progress: scorecard.isComplete
        ? 'COMPLETE'
        : scorecard.frames[0]?.balls.length
          ? 'BEGUN'
          : 'NO_BALL',
      handicap,
      hasWithdrawn: status === 'WITHDRAWN',
      isSettled,
    })),
  };
}

/** The lane on which a game is being bowled; null if it is not. */
export function laneInUseBy(summary: GameSummary | undefined): number | null {
  return summary?.status === 'IN_PROGRESS' ? summary.laneNumber : null;
}
