import { type Entered, tallyOfEntered } from '../scoring/tally';
import { bowlerIdOf } from './entry-game';
import type { Tournament } from './tournament';

/** For a player's statistics, which count only their own STANDARD games. */
export function enteredIn({ rules, stages }: Tournament, playerId: string): Entered[] {
  if (rules.ruleset !== 'STANDARD') return [];
  return stages
    .flatMap(({ isBaker, entryGames }) => (isBaker ? [] : entryGames))
    .flatMap((game) => {
      const card = game.playerIds.indexOf(playerId);
      const entered = game.entered[card];
      return entered
        ? { bowlerId: bowlerIdOf(game, card), at: entered.at, tally: tallyOfEntered(entered.pins) }
        : [];
    });
}
