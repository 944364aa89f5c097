import { ArgsType, ID, Int } from 'type-graphql';
import type { RulesetName } from '../../../scoring/rulesets';
import { RulesetEnum } from '../../enums';
import { Field, Optional } from '../../fields';
import { BowlerArgs, GameArgs, KeyedArgs, VersionedArgs } from './change';
import { BALL_FIELDS, BallInput, BowlerInput, TurnInput } from './inputs';

@ArgsType()
export class CreateGameArgs extends KeyedArgs {
  @Optional(() => [BowlerInput], '1 to 16, in bowling order. Without them, one named "Bowler 1".')
  readonly bowlers?: BowlerInput[] | null;

  @Optional(() => Int, 'A lane, 1 to 999, with no game in progress.')
  readonly lane?: number | null;

  @Field(() => RulesetEnum, 'How to score the game.', { defaultValue: 'STANDARD' })
  readonly ruleset!: RulesetName;
}

@ArgsType()
export class RollBallArgs extends VersionedArgs {
  @Optional(() => ID, 'The game. Give this or `lane`.')
  readonly gameId?: string | null;

  @Optional(() => Int, "This lane's game. Give this or `gameId`.")
  readonly lane?: number | null;

  @Optional(() => Int, BALL_FIELDS.pins)
  readonly pins?: number | null;

  @Optional(() => [Int], BALL_FIELDS.standing)
  readonly standing?: number[] | null;

  @Field(() => Boolean, BALL_FIELDS.foul, { defaultValue: false })
  readonly foul!: boolean;

  @Optional(() => ID, 'Who threw it, if not the bowler who is up.')
  readonly bowlerId?: string | null;

  @Optional(
    () => TurnInput,
    'Refuses the ball unless this is the next one of the named bowler, or of whoever is up.',
  )
  readonly expectedTurn?: TurnInput | null;
}

@ArgsType()
export class CorrectFrameArgs extends BowlerArgs {
  @Field(() => Int, 'A frame, 1 to 10, that the bowler has reached.')
  readonly frame!: number;

  @Field(
    () => [BallInput],
    'They may leave the frame unfinished or empty only if the bowler has no later ball.',
  )
  readonly balls!: BallInput[];
}

@ArgsType()
export class MoveGameArgs extends GameArgs {
  @Field(() => Int, 'Another lane, 1 to 999, with no game in progress.')
  readonly lane!: number;
}
