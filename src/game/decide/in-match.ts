import { badInput } from '../../checks';
import type { GameCommand } from './command';
import { bowlerOf, type Game } from '../game';

/** Refuses what would put a match's game out of step with its match. */
export function checkFitsMatch(
  game: Game,
  command: GameCommand | { readonly kind: 'eraseBowler' },
): void {
  const mutation = game.match && mutationInstead(game, command);
  if (mutation) throw badInput(`This game is part of a match, so use ${mutation} instead.`);
}

function mutationInstead(game: Game, command: Parameters<typeof checkFitsMatch>[1]): string | null {
  switch (command.kind) {
    case 'addBowler':
    case 'removeBowler':
      return 'setLineup';
    case 'moveGame':
      return 'moveMatch';
    case 'eraseBowler':
      return 'erasePlayer';
    case 'updateBowler': {
      const { name, handicap, playerId, position } = command;
      const isOnlyStatus = (name ?? handicap ?? playerId ?? position) == null;
      return isOnlyStatus && !bowlerOf(game, command.bowlerId).isVacant ? null : 'setLineup';
    }
    default:
      return null;
  }
}
