import { racksOf } from './rack';
import type { Scorecard } from './scorecard';

export interface Leave {
  readonly standing: readonly number[];
  readonly attempts: number;
  readonly conversions: number;
}

/** Counts that add up from card to card. Stored as JSON. */
export interface Tally {
  readonly games: number;
  readonly pins: number;
  readonly highGame: number | null;
  readonly strikes: number;
  readonly strikeChances: number;
  readonly spares: number;
  readonly spareChances: number;
  readonly leaves: readonly Leave[];
}

export function tallyOf(card: Scorecard): Tally {
  const racks = card.frames.flatMap(({ balls }) => racksOf(balls));
  return {
    games: 1,
    pins: card.score,
    highGame: card.score,
    strikes: card.stats.strikes,
    strikeChances: racks.length,
    spares: card.stats.spares,
    spareChances: racks.filter((rack) => rack.length === 2).length,
    leaves: racks.flatMap(([{ standing, isFoul }, second]) =>
      standing && second && !isFoul
        ? { standing, attempts: 1, conversions: Number(second.isSpare) }
        : [],
    ),
  };
}

export function addUp(tallies: readonly Tally[]): Tally {
  const sum = (count: Exclude<keyof Tally, 'highGame' | 'leaves'>): number =>
    tallies.reduce((total, tally) => total + tally[count], 0);
  return {
    games: sum('games'),
    pins: sum('pins'),
    highGame: tallies.reduce<number | null>(
      (high, tally) => Math.max(high ?? 0, tally.highGame ?? 0),
      null,
    ),
    strikes: sum('strikes'),
    strikeChances: sum('strikeChances'),
    spares: sum('spares'),
    spareChances: sum('spareChances'),
    leaves: mergeLeaves(tallies),
  };
}

/** Most frequent first; then fewest pins, and lowest. */
function mergeLeaves(tallies: readonly Tally[]): Leave[] {
  const byPins = new Map<number, { -readonly [Key in keyof Leave]: Leave[Key] }>();
  for (const { leaves } of tallies) {
    for (const { standing, attempts, conversions } of leaves) {
      const key = standing.reduce((digits, pin) => digits * 11 + pin, 0);
      const leave = byPins.get(key) ?? { standing, attempts: 0, conversions: 0 };
      leave.attempts += attempts;
      leave.conversions += conversions;
      byPins.set(key, leave);
    }
  }
  return [...byPins]
    .sort(([a, first], [b, second]) => second.attempts - first.attempts || a - b)
    .map(([, leave]) => leave);
}

/** What paper says of one of a player's games. */
export interface Entered {
  /** The same for as long as the score has its place. */
  readonly id: string;
  /** The card whose place it takes, if the game was started on the lanes. */
  readonly bowlerId: string | null;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** Null for an absence. */
  readonly pins: number | null;
  /** Statistics count only STANDARD games without no-tap. */
  readonly isCounted: boolean;
  readonly matchId?: string;
  readonly tournamentId?: string;
}

/** For a game of which only the score is known. */
export function tallyOfEntered(pins: number): Tally {
  const noBalls = { strikes: 0, strikeChances: 0, spares: 0, spareChances: 0, leaves: [] };
  return { games: 1, pins, highGame: pins, ...noBalls };
}
