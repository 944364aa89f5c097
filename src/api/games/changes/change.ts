import { ArgsType, Field, ID, Int } from 'type-graphql';
import type { EraseBowlerRequest } from '../../../app/erasure/erase';
import type { GameRequest } from '../../../app/games/change';
import type { Context } from '../../context';
import { Optional } from '../../optional';
import { ScoreUpdate } from '../../scores/update.type';

@ArgsType()
export class KeyedArgs {
  @Optional(
    () => String,
    'A fresh UUID for each change. A repeat changes nothing, and answers with things as they are now: for a game, with the original `event` and `isSnapshot: true`.',
  )
  readonly idempotencyKey?: string | null;
}

export function expecting(what: string): { nullable: true; description: string } {
  return { nullable: true, description: `Refuses with VERSION_CONFLICT unless this is ${what}.` };
}

@ArgsType()
export class VersionedArgs extends KeyedArgs {
  @Field(() => Int, expecting("the game's `version`. Needs `gameId`"))
  readonly expectedVersion?: number | null;
}

@ArgsType()
export class GameArgs extends VersionedArgs {
  @Field(() => ID, { description: 'The game to change.' })
  readonly gameId!: string;
}

@ArgsType()
export class BowlerArgs extends GameArgs {
  @Field(() => ID, { description: "One of the game's bowlers." })
  readonly bowlerId!: string;
}

export async function change(
  context: Context,
  request: GameRequest | EraseBowlerRequest,
): Promise<ScoreUpdate> {
  return new ScoreUpdate(await context.app.games.change(context.caller, request));
}
