import { badInput } from '../../refusal/checks';
import { bowlerOf, findBowler, type Game, peopleIn } from '../game';
import type { CommandOf, GameCommand } from './command';

type Command = GameCommand | { readonly kind: 'eraseBowler'; readonly bowlerId: string };

const ADVICE = {
  match: {
    lineup: "change the match's line-up",
    rules: "change the league's rules",
    move: 'move the match',
    settled: null,
  },
  tournament: {
    lineup: 'change the entry',
    rules: 'start a game of open play',
    move: null,
    settled: 'ask the staff to take back the entered score or the withdrawal',
  },
};

type Advice = (typeof ADVICE)[keyof typeof ADVICE];

/** Refuses what would put a game out of step with its match or its tournament. */
export function checkFitsCompetition(game: Game, command: Command): void {
  const kind = game.competition?.kind;
  const advice = kind && adviceOn(game, command, ADVICE[kind]);
  if (advice) throw badInput(`This game is part of a ${kind}, so ${advice} instead.`);
}

function adviceOn(game: Game, command: Command, advice: Advice): string | null {
  switch (command.kind) {
    case 'addBowler':
    case 'removeBowler':
      return advice.lineup;
    case 'moveGame':
      return advice.move;
    case 'eraseBowler': {
      // A Baker card, or a substitute who was only typed into its rotation, has no player to erase.
      const card = findBowler(game, command.bowlerId);
      const person = peopleIn(game).find(({ id }) => id === command.bowlerId);
      return (card && !card.baker) || person?.playerId ? 'erase the player' : null;
    }
    case 'updateBowler':
      return adviceOnUpdate(game, command, advice);
    default:
      return null;
  }
}

function adviceOnUpdate(
  game: Game,
  command: CommandOf<'updateBowler'>,
  advice: Advice,
): string | null {
  const { name, handicap, playerId, position, unlink, strikeAt, rotation, status } = command;
  if (strikeAt != null) return advice.rules;
  if ((name ?? handicap ?? playerId ?? position) != null || unlink) return advice.lineup;
  const { isVacant, isSettled, baker } = bowlerOf(game, command.bowlerId);
  if (status && isSettled && advice.settled) return advice.settled;
  return isVacant || (rotation && !baker) ? advice.lineup : null;
}
