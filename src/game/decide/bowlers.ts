import { badInput, checkRange } from '../../refusal/checks';
import { withStrikeAt } from '../../scoring/no-tap';
import { PINS_IN_RACK } from '../../scoring/pins';
import { checkStrikeAt } from '../../scoring/scorecard';
import { checkBowlerCount, checkHandicap, checkName, MAX_BOWLERS } from '../checks';
import type { BowlerInput, CommandOf, CreateGame } from './command';
import type { Change, NewBowler } from '../event';
import { bowlerOf, checkInProgress, type Game } from '../game';

// The decisions on who is in a game.

const DEFAULT_BOWLERS: readonly BowlerInput[] = [{ name: 'Bowler 1', handicap: 0 }];

export function firstBowlers(gameId: string, given: CreateGame['bowlers']): NewBowler[] {
  const inputs = given ?? DEFAULT_BOWLERS;
  checkBowlerCount(inputs.length);
  const bowlers = inputs.map((bowler, index) => ({
    id: `${gameId}-${index + 1}`,
    ...checkBowler(bowler),
  }));
  bowlers.forEach(({ playerId }, index) => checkIsNotAmong(bowlers.slice(0, index), playerId));
  return bowlers;
}

export function addBowler(game: Game, { bowler }: CommandOf<'addBowler'>): Change {
  checkInProgress(game);
  if (game.bowlers.length >= MAX_BOWLERS) {
    throw badInput(`A game has room for ${MAX_BOWLERS} bowlers, and this one is full.`);
  }
  checkIsNotAmong(game.bowlers, bowler.playerId);
  // Made from the version, so that no id comes back after a removal or an undo.
  const bowlerId = `${game.id}-v${game.version + 1}`;
  return { kind: 'BOWLER_ADDED', bowlerId, ...checkBowler(bowler) };
}

export function updateBowler(game: Game, command: CommandOf<'updateBowler'>): Change {
  const { name, handicap, status, playerId, position, unlink, strikeAt } = command;
  if (unlink && playerId != null) throw badInput('Give playerId or unlink, not both.');
  const bowler = bowlerOf(game, command.bowlerId);
  checkIsNotAmong(
    game.bowlers.filter((other) => other !== bowler),
    playerId,
  );
  const details = {
    ...(name != null && { name: checkName(name) }),
    ...(handicap != null && { handicap: checkHandicap(handicap) }),
    ...(status != null && { status }),
    ...(playerId != null && { playerId }),
    ...(strikeAt != null && { strikeAt: withStrikeAt(bowler.scorecard, strikeAt).strikeAt }),
    ...(unlink && { playerId: null }),
    ...(position != null && {
      position: checkRange('A position', position, 1, game.bowlers.length),
    }),
  };
  if (Object.keys(details).length === 0)
    throw badInput('Give a name, a handicap, a status, a player or a position.');
  return { kind: 'BOWLER_UPDATED', bowlerId: bowler.id, details };
}

export function removeBowler(game: Game, { bowlerId }: CommandOf<'removeBowler'>): Change {
  checkInProgress(game);
  const { name } = bowlerOf(game, bowlerId);
  if (game.bowlers.length === 1)
    throw badInput(`${name} is the only bowler. Stop the game instead.`);
  return { kind: 'BOWLER_REMOVED', bowlerId };
}

function checkBowler({ name, handicap, playerId, strikeAt }: BowlerInput): Omit<NewBowler, 'id'> {
  if (name == null) throw badInput('A bowler needs a name or a playerId.');
  return {
    name: checkName(name),
    handicap: checkHandicap(handicap),
    ...(playerId != null && { playerId }),
    ...(strikeAt != null && checkStrikeAt(strikeAt) < PINS_IN_RACK && { strikeAt }),
  };
}

function checkIsNotAmong(bowlers: readonly NewBowler[], playerId: string | null | undefined): void {
  const same =
    playerId == null ? undefined : bowlers.find((bowler) => bowler.playerId === playerId);
  if (same) throw badInput(`That player is already in the game, as ${same.name}.`);
}
