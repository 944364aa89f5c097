import { ArgsType, ID, Int } from 'type-graphql';
import type { BowlerStatus } from '../../../game/event';
import { BowlerStatusEnum } from '../../enums';
import { Field, Optional } from '../../fields';
import { mutations } from '../../mutations';
import { ScoreUpdate } from '../../scores/update.type';
import { ThrowerInput } from '../thrower.type';
import { BowlerArgs, change, GameArgs, KeyedArgs } from './change';
import { BowlerInput } from './inputs';

@ArgsType()
class AddBowlerArgs extends GameArgs {
  @Field(() => BowlerInput, 'The late arrival.')
  readonly bowler!: BowlerInput;
}

@ArgsType()
class UpdateBowlerArgs extends BowlerArgs {
  @Optional(() => String, 'A new name, of 1 to 60 characters.')
  readonly name?: string | null;

  @Optional(() => Int, 'A new handicap, -300 to 300.')
  readonly handicap?: number | null;

  @Optional(() => ID, 'Links the bowler to this player. The name stays unless one is given.')
  readonly playerId?: string | null;

  @Optional(() => Boolean, "True to take the game off the linked player's record.")
  readonly unlink?: boolean | null;

  @Optional(() => Int, 'A new place in the order, where 1 bowls first. The others close up.')
  readonly position?: number | null;

  @Optional(() => BowlerStatusEnum, 'Skips, withdraws or brings back.')
  readonly status?: BowlerStatus | null;

  @Optional(
    () => Int,
    '7 to 9 for no-tap, or 10. Balls already bowled are marked again, and one after a new strike is dropped.',
  )
  readonly strikeAt?: number | null;

  @Optional(
    () => [ThrowerInput],
    'Who throws from the next ball on. Earlier frames keep their thrower, and when people come or go, whoever was up stays up. An ordinary card can take one until its first ball.',
  )
  readonly rotation?: readonly ThrowerInput[] | null;
}

@ArgsType()
class EraseBowlerArgs extends KeyedArgs {
  @Field(() => ID, 'The game.')
  readonly gameId!: string;

  @Field(() => ID, 'One of its bowlers or throwers, even one since removed.')
  readonly bowlerId!: string;
}

export const BowlerMutations = mutations(ScoreUpdate, change, {
  addBowler: [
    AddBowlerArgs,
    'Adds a bowler to a game in progress, last in the order. Once the frame under way ends, a late arrival is up until caught up.',
  ],
  updateBowler: [
    UpdateBowlerArgs,
    'Changes what is given and leaves the rest, also after the game is over.',
  ],
  removeBowler: [
    BowlerArgs,
    'Removes a bowler, with their score, from a game in progress. The last one cannot be removed.',
  ],
  eraseBowler: [
    EraseBowlerArgs,
    'Forgets who a bowler was, for good: every name that they had in the game becomes "Erased". Scores stay, and its visit loses its label. Staff only.',
  ],
});
