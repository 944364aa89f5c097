import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { BowlerStatus } from '../../../game/event';
import type { Context } from '../../context';
import { BowlerStatusEnum } from '../../enums';
import { ScoreUpdate } from '../../scores/update.type';
import { ThrowerInput } from '../thrower.type';
import { BowlerArgs, change, GameArgs, KeyedArgs } from './change';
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

  @Field(() => ID, {
    nullable: true,
    description: 'Links the bowler to this player. The name stays unless one is given.',
  })
  readonly playerId?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "True to take the game off the linked player's record.",
  })
  readonly unlink?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'A new place in the order, where 1 bowls first. The others close up.',
  })
  readonly position?: number | null;

  @Field(() => BowlerStatusEnum, {
    nullable: true,
    description: 'Skips, withdraws or brings back.',
  })
  readonly status?: BowlerStatus | null;

  @Field(() => Int, {
    nullable: true,
    description:
      '7 to 9 for no-tap, or 10. Balls already bowled are marked again, and one after a new strike is dropped.',
  })
  readonly strikeAt?: number | null;

  @Field(() => [ThrowerInput], {
    nullable: true,
    description:
      'Who throws from the next ball on. Earlier frames keep their thrower, and when people come or go, whoever was up stays up. An ordinary card can take one until its first ball.',
  })
  readonly rotation?: readonly ThrowerInput[] | null;
}

@ArgsType()
class EraseBowlerArgs extends KeyedArgs {
  @Field(() => ID, { description: 'The game.' })
  readonly gameId!: string;

  @Field(() => ID, { description: 'One of its bowlers or throwers, even one since removed.' })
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
      'Forgets who a bowler was, for good: every name that they had in the game becomes "Erased". Scores stay, and its visit loses its label. Staff only.',
  })
  eraseBowler(
    @Args(() => EraseBowlerArgs) args: EraseBowlerArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'eraseBowler', ...args });
  }
}
