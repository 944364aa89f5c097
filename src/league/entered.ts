import { type Entered, tallyOfEntered } from '../scoring/tally';
import { PINS_IN_RACK } from '../scoring/pins';
import { dateOf } from './calendar';
import type { LeagueMatch } from './fixture';
import type { League } from './league';

/** For a player's statistics, which count only STANDARD games without no-tap. A dated match counts at noon, in this server's time zone. */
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
            tally: pins === 'absent' ? null : tallyOfEntered(pins),
          }
        : [],
    ),
  );
}
