import { type Entered } from '../scoring/tally';
import { bowlerIdOf } from './entry-game';
import type { Tournament } from './tournament';

/** A Baker game's entered score is its team's, and no one player's. */
export function enteredIn({ id, rules, stages }: Tournament, playerId: string): Entered[] {
  return stages.flatMap(({ isBaker, entryGames }, stage) =>
    (isBaker ? [] : entryGames).flatMap((game) => {
      const card = game.playerIds.indexOf(playerId);
      const entered = game.entered[card];
      if (!entered) return [];
      return {
        ...entered,
        id: [game.entryId, stage, game.duel, game.number].join('-'),
        bowlerId: bowlerIdOf(game, card),
        isCounted: rules.ruleset === 'STANDARD',
        tournamentId: id,
      };
    }),
  );
}
