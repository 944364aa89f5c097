import { badInput } from '../../refusal/checks';
import type { GameCommand } from './command';
import { bowlerOf, type Game } from '../game';

const CHANGE_LINEUP = "change the match's line-up";

/** Refuses what would put a match's game out of step with its match. */
export function checkFitsMatch(
  game: Game,
  command: GameCommand | { readonly kind: 'eraseBowler' },
): void {
  const advice = game.match && adviceOn(game, command);
  if (advice) throw badInput(`This game is part of a match, so ${advice} instead.`);
}

function adviceOn(game: Game, command: Parameters<typeof checkFitsMatch>[1]): string | null {
  switch (command.kind) {
    case 'addBowler':
    case 'removeBowler':
      return CHANGE_LINEUP;
    case 'moveGame':
      return 'move the match';
    case 'eraseBowler':
      return 'erase the player';
    case 'updateBowler': {
      const { name, handicap, playerId, position, unlink, strikeAt } = command;
      if (strikeAt != null) return "change the league's rules";
      const isOnlyStatus = (name ?? handicap ?? playerId ?? position) == null && !unlink;
      return isOnlyStatus && !bowlerOf(game, command.bowlerId).isVacant ? null : CHANGE_LINEUP;
    }
    default:
      return null;
  }
}
