import { ArgsType, ID, Int } from 'type-graphql';
import type { EraseBowlerRequest } from '../../../app/erasure/erase';
import type { GameRequest } from '../../../app/games/change';
import type { Context } from '../../context';
import { Field, Optional } from '../../fields';
import { ScoreUpdate } from '../../scores/update.type';

@ArgsType()
export class KeyedArgs {
  @Optional(
    () => String,
    'A fresh UUID for each change. A repeat changes nothing, and answers with things as they are now: for a game, with the original `event` and `isSnapshot: true`.',
  )
  readonly idempotencyKey?: string | null;
}

export function ExpectedVersion(what: string): ReturnType<typeof Optional> {
  return Optional(() => Int, `Refuses with VERSION_CONFLICT unless this is ${what}.`);
}

@ArgsType()
export class VersionedArgs extends KeyedArgs {
  @ExpectedVersion("the game's `version`. Needs `gameId`")
  readonly expectedVersion?: number | null;
}

@ArgsType()
export class GameArgs extends VersionedArgs {
  @Field(() => ID, 'The game to change.')
  readonly gameId!: string;
}

@ArgsType()
export class BowlerArgs extends GameArgs {
  @Field(() => ID, "One of the game's bowlers.")
  readonly bowlerId!: string;
}

export async function change(
  context: Context,
  request: GameRequest | EraseBowlerRequest,
): Promise<ScoreUpdate> {
  return new ScoreUpdate(await context.app.games.change(context.caller, request));
}
