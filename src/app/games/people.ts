import { checkBowlerCount, checkThrowerCount } from '../../game/checks';
import type { BowlerInput, GameCommand, ThrowerInput } from '../../game/decide/command';
import type { Game } from '../../game/game';
import type { UnitOfWork } from '../commit/unit-of-work';
import { lockPlayers } from '../players/change';
import { checkNoStrangers } from '../players/strangers';

type Person = ThrowerInput & Pick<BowlerInput, 'rotation'>;

/** Checks the players that a command names, and keeps them from being erased meanwhile. */
export async function withPlayers(
  work: UnitOfWork,
  game: Game,
  command: GameCommand,
): Promise<GameCommand> {
  if (command.kind === 'updateBowler') {
    const [named] = await withPlayersNames(work, [command], game);
    return { ...command, rotation: named?.rotation };
  }
  if (command.kind !== 'addBowler') return command;
  const [bowler = command.bowler] = await withPlayersNames(work, [command.bowler], game);
  return { ...command, bowler };
}

/** As `withPlayers`. A bowler or a thrower who is given no name takes their player's. */
export async function withPlayersNames<Each extends Person>(
  work: UnitOfWork,
  bowlers: readonly Each[],
  game?: Game,
): Promise<Each[]> {
  checkBowlerCount(bowlers.length);
  for (const { rotation } of bowlers) if (rotation) checkThrowerCount(rotation.length);
  const ids = bowlers
    .flatMap((bowler) => [bowler, ...(bowler.rotation ?? [])])
    .map(({ playerId }) => playerId);
  await checkNoStrangers(work, ids, game?.pastPlayerIds);
  const players = await lockPlayers(work, ids);
  const named = <Given extends Person>(person: Given): Given => ({
    ...person,
    name: person.name ?? players.get(person.playerId ?? '')?.name,
    rotation: person.rotation?.map(named),
  });
  return bowlers.map(named);
}
