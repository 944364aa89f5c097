import { badInput, checkRange } from '../../refusal/checks';
import { withStrikeAt } from '../../scoring/no-tap';
import { PINS_IN_RACK } from '../../scoring/pins';
import { checkStrikeAt } from '../../scoring/scorecard';
import { throwersOf } from '../baker';
import { checkBowlerCount, checkHandicap, checkName, MAX_BOWLERS } from '../checks';
import type { BowlerDetails, Change, NewBowler } from '../event';
import { type Bowler, bowlerOf, checkInProgress, type Game, peopleIn } from '../game';
import type { BowlerInput, CommandOf, CreateGame } from './command';
import { checkRotation, shiftFor } from './rotation';

// The decisions on who is in a game.

const DEFAULT_BOWLERS: readonly BowlerInput[] = [{ name: 'Bowler 1', handicap: 0 }];
const BAKER_HAS_NO_PLAYER = 'A Baker card has no player of its own. Link its throwers instead.';

export function firstBowlers(gameId: string, given: CreateGame['bowlers']): NewBowler[] {
  const inputs = given ?? DEFAULT_BOWLERS;
  checkBowlerCount(inputs.length);
  const bowlers = inputs.map((bowler, index) => {
    const id = `${gameId}-${index + 1}`;
    return { id, ...checkBowler(bowler, id) };
  });
  checkNobodyTwice([], bowlers);
  return bowlers;
}

export function addBowler(game: Game, { bowler }: CommandOf<'addBowler'>): Change {
  checkInProgress(game);
  if (game.bowlers.length >= MAX_BOWLERS) {
    throw badInput(`A game has room for ${MAX_BOWLERS} bowlers, and this one is full.`);
  }
  // Made from the version, so that no id comes back after a removal or an undo.
  const bowlerId = `${game.id}-v${game.version + 1}`;
  const added = checkBowler(bowler, bowlerId);
  checkNobodyTwice(peopleIn(game), [added]);
  return { kind: 'BOWLER_ADDED', bowlerId, ...added };
}

export function updateBowler(game: Game, command: CommandOf<'updateBowler'>): Change {
  const { name, handicap, status, playerId, position, unlink, strikeAt, rotation } = command;
  if (unlink && playerId != null) throw badInput('Give playerId or unlink, not both.');
  const bowler = bowlerOf(game, command.bowlerId);
  checkBakerFits(bowler, command);
  const throwers =
    rotation && checkRotation(rotation, `${bowler.id}v${game.version + 1}`, bowler.baker);
  const details = {
    ...(name != null && { name: checkName(name) }),
    ...(handicap != null && { handicap: checkHandicap(handicap) }),
    ...(status != null && { status }),
    ...(playerId != null && { playerId }),
    ...(strikeAt != null && { strikeAt: withStrikeAt(bowler.scorecard, strikeAt).strikeAt }),
    ...(throwers && { rotation: throwers, shift: shiftFor(bowler, throwers) }),
    ...(unlink && { playerId: null }),
    ...(position != null && {
      position: checkRange('A position', position, 1, game.bowlers.length),
    }),
  };
  if (Object.keys(details).length === 0)
    throw badInput('Give a name, a handicap, a status, a player, a position or a rotation.');
  const own = [bowler, ...throwersOf(bowler.baker)];
  checkNobodyTwice(
    peopleIn(game).filter((person) => !own.includes(person)),
    [details],
  );
  return { kind: 'BOWLER_UPDATED', bowlerId: bowler.id, details };
}

export function removeBowler(game: Game, { bowlerId }: CommandOf<'removeBowler'>): Change {
  checkInProgress(game);
  const { name } = bowlerOf(game, bowlerId);
  if (game.bowlers.length === 1)
    throw badInput(`${name} is the only bowler. Stop the game instead.`);
  return { kind: 'BOWLER_REMOVED', bowlerId };
}

function checkBowler(input: BowlerInput, id: string): Omit<NewBowler, 'id'> {
  const { name, handicap, playerId, strikeAt, rotation } = input;
  if (name == null && !rotation) throw badInput('A bowler needs a name or a playerId.');
  if (rotation && playerId != null) throw badInput(BAKER_HAS_NO_PLAYER);
  return {
    name: name == null ? '' : checkName(name),
    handicap: checkHandicap(handicap),
    ...(playerId != null && { playerId }),
    ...(strikeAt != null && checkStrikeAt(strikeAt) < PINS_IN_RACK && { strikeAt }),
    ...(rotation && { rotation: checkRotation(rotation, id) }),
  };
}

function checkBakerFits(bowler: Bowler, command: CommandOf<'updateBowler'>): void {
  const { rotation, playerId, unlink } = command;
  if ((rotation || bowler.baker) && (playerId ?? (unlink ? null : bowler.playerId)) !== null)
    throw badInput(BAKER_HAS_NO_PLAYER);
  if (rotation && !bowler.baker && bowler.scorecard.notation !== '')
    throw badInput(`${bowler.name} has bowled already, so this cannot become a Baker card.`);
}

function checkNobodyTwice(
  present: readonly BowlerDetails[],
  arriving: readonly BowlerDetails[],
): void {
  const seen = [...present];
  for (const person of arriving.flatMap((each) => [each, ...(each.rotation ?? [])])) {
    const same = person.playerId && seen.find(({ playerId }) => playerId === person.playerId);
    if (same) throw badInput(`That player is already in the game, as ${same.name}.`);
    seen.push(person);
  }
}
