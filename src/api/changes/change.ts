import { ArgsType, ID, Int } from 'type-graphql';
import type { GameRequest } from '../../center/change/use-cases/games';
import type { Context } from '../context';
import { Always, Maybe } from '../fields';
import { ScoreUpdate } from '../update/update.type';

@ArgsType()
export class KeyedArgs {
  @Maybe(
    () => String,
    'A fresh UUID for each change. A repeat changes nothing, and answers with things as they are now: for a game, with the original `event` and `isSnapshot: true`.',
  )
  readonly idempotencyKey?: string | null;
}

@ArgsType()
export class VersionedArgs extends KeyedArgs {
  @Maybe(
    () => Int,
    'Refuses with VERSION_CONFLICT unless the game is at this version. Needs `gameId`.',
  )
  readonly expectedVersion?: number | null;
}

@ArgsType()
export class GameArgs extends VersionedArgs {
  @Always(() => ID, 'The game to change.')
  readonly gameId!: string;
}

@ArgsType()
export class BowlerArgs extends GameArgs {
  @Always(() => ID, "One of the game's bowlers.")
  readonly bowlerId!: string;
}

export async function change(context: Context, request: GameRequest): Promise<ScoreUpdate> {
  return new ScoreUpdate(await context.center.change.game(context.caller, request));
}
