import { Args, ArgsType, Ctx, Field, Int, Mutation, Resolver } from 'type-graphql';
import type { BowlerStatus } from '../../game/event';
import type { Context } from '../context';
import { BowlerStatusEnum } from '../enums';
import { ScoreUpdate } from '../update/update.type';
import { BowlerArgs, change, GameArgs } from './change';
import { BowlerInput } from './inputs';

@ArgsType()
class AddBowlerArgs extends GameArgs {
  @Field(() => BowlerInput, { description: 'The late arrival.' })
  readonly bowler!: BowlerInput;
}

@ArgsType()
class UpdateBowlerArgs extends BowlerArgs {
  @Field(() => String, { nullable: true, description: 'A new name, of 1 to 60 characters.' })
  readonly name?: string | null;

  @Field(() => Int, { nullable: true, description: 'A new handicap, -300 to 300.' })
  readonly handicap?: number | null;

  @Field(() => BowlerStatusEnum, {
    nullable: true,
    description: 'Skips, withdraws or brings back.',
  })
  readonly status?: BowlerStatus | null;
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
}
