import { PINS_IN_RACK } from '../scoring/pins';
import { type Entered } from '../scoring/tally';
import { dateOf } from './calendar';
import type { LeagueMatch } from './fixture';
import type { League } from './league';

/** A dated match counts at noon, in this server's time zone. */
export function enteredFor(league: League, match: LeagueMatch, playerId: string): Entered[] {
  const { ruleset, strikeAt = PINS_IN_RACK } = match.format ?? {};
  const date = dateOf(league, { matchId: match.id, week: match.week });
  return match.sides.flatMap(({ lineups }, side) =>
    lineups.flatMap(
      (lineup, game) =>
        lineup?.seats.flatMap(({ playerId: own, entered: pins, enteredAt = 0 }, position) =>
          own === playerId && pins != null
            ? {
                id: [match.id, game, side, position].join('-'),
                bowlerId: lineup.gameId && `${lineup.gameId}-${position + 1}`,
                at: date ? Date.parse(`${date}T12:00`) : enteredAt,
                pins: pins === 'absent' ? null : pins,
                isCounted: ruleset === 'STANDARD' && strikeAt === PINS_IN_RACK,
                matchId: match.id,
              }
            : [],
        ) ?? [],
    ),
  );
}
