import type { Tally } from '../scoring/tally';
import { PINS_IN_RACK } from '../scoring/pins';
import { dateOf } from './calendar';
import type { LeagueMatch } from './fixture';
import type { League } from './league';

/** What paper says of one of a player's places. */
export interface Entered {
  /** The card whose place it takes, if the game was started on the lanes. */
  readonly bowlerId: string | null;
  /** In milliseconds since 1970: noon of the match's day in this server's time zone, or else when it was entered. */
  readonly at: number;
  /** Null for an absence. */
  readonly tally: Tally | null;
}

const NO_BALLS = { strikes: 0, strikeChances: 0, spares: 0, spareChances: 0, leaves: [] };

/** For a player's statistics, which count only STANDARD games without no-tap. */
export function enteredFor(league: League, match: LeagueMatch, playerId: string): Entered[] {
  const { ruleset, strikeAt = PINS_IN_RACK } = match.format ?? {};
  if (ruleset !== 'STANDARD' || strikeAt < PINS_IN_RACK) return [];
  const date = dateOf(league, { matchId: match.id, week: match.week });
  const lineups = match.sides.flatMap((side) => side.lineups).filter((each) => each !== null);
  return lineups.flatMap(({ seats, gameId }) =>
    seats.flatMap(({ playerId: own, entered: pins, enteredAt = 0 }, position) =>
      own === playerId && pins != null
        ? {
            bowlerId: gameId && `${gameId}-${position + 1}`,
            at: date ? Date.parse(`${date}T12:00`) : enteredAt,
            tally: pins === 'absent' ? null : { games: 1, pins, highGame: pins, ...NO_BALLS },
          }
        : [],
    ),
  );
}
