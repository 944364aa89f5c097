import { ID, Args, ArgsType, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { BowlerStatus } from '../../game/event';
import type { Context } from '../context';
import { BowlerStatusEnum } from '../enums';
import { Always, Maybe } from '../fields';
import { ScoreUpdate } from '../update/update.type';
import { BowlerArgs, change, GameArgs, KeyedArgs } from './change';
import { BowlerInput } from './inputs';

@ArgsType()
class AddBowlerArgs extends GameArgs {
  @Always(() => BowlerInput, 'The late arrival.')
  readonly bowler!: BowlerInput;
}

@ArgsType()
class UpdateBowlerArgs extends BowlerArgs {
  @Maybe(() => String, 'A new name, of 1 to 60 characters.')
  readonly name?: string | null;

  @Maybe(() => Int, 'A new handicap, -300 to 300.')
  readonly handicap?: number | null;

  @Maybe(() => ID, 'Links the bowler to this player. The name stays unless one is given.')
  readonly playerId?: string | null;

  @Maybe(() => Int, 'A new place in the order, where 1 bowls first. The others close up.')
  readonly position?: number | null;

  @Maybe(() => BowlerStatusEnum, 'Skips, withdraws or brings back.')
  readonly status?: BowlerStatus | null;
}

@ArgsType()
class EraseBowlerArgs extends KeyedArgs {
  @Always(() => ID, 'The game.')
  readonly gameId!: string;

  @Always(() => ID, 'One of its bowlers, even one since removed.')
  readonly bowlerId!: string;
}

@Resolver()
export class BowlerChangesResolver {
  @Mutation(() => ScoreUpdate, {
    description:
      'Adds a bowler to a game in progress, last in the order. Once the frame under way ends, a late arrival is up until caught up.',
  })
  addBowler(
    @Args(() => AddBowlerArgs) args: AddBowlerArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'addBowler', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description: 'Changes what is given and leaves the rest, also after the game is over.',
  })
  updateBowler(
    @Args(() => UpdateBowlerArgs) args: UpdateBowlerArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'updateBowler', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Removes a bowler, with their score, from a game in progress. The last one cannot be removed.',
  })
  removeBowler(
    @Args(() => BowlerArgs) args: BowlerArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'removeBowler', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Forgets who a bowler was, for good: every name that they had in the game becomes "Erased". Scores stay. Staff only.',
  })
  eraseBowler(
    @Args(() => EraseBowlerArgs) args: EraseBowlerArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'eraseBowler', ...args });
  }
}
