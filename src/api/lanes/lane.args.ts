import { ArgsType, Int } from 'type-graphql';
import type { CallReason } from '../../game/visit';
import { CallReasonEnum } from '../enums';
import { Field, Optional } from '../fields';
import { KeyedArgs } from '../games/changes/change';

@ArgsType()
export class LaneUpdatedArgs {
  @Optional(() => Int, '1 to 999.')
  readonly number?: number | null;
}

@ArgsType()
export class PairArgs {
  @Field(() => Int, '1 to 999.')
  readonly lane!: number;
}

@ArgsType()
export class LaneArgs extends KeyedArgs {
  @Field(() => Int, '1 to 999.')
  readonly lane!: number;
}

@ArgsType()
export class OpenLaneArgs extends LaneArgs {
  @Optional(
    () => String,
    "The party's name, in up to 60 characters. Anyone in the centre can see it.",
  )
  readonly label?: string | null;

  @Optional(() => Int, 'How long the party may start games, 1 to 1,440.')
  readonly minutes?: number | null;

  @Optional(() => Int, 'How many games it may start, 1 to 100.')
  readonly games?: number | null;
}

@ArgsType()
export class SetAllowanceArgs extends PairArgs {
  @Optional(() => Int, "From the visit's opening, 1 to 1,440.")
  readonly minutes?: number | null;

  @Optional(() => Int, 'For the whole visit, 1 to 100.')
  readonly games?: number | null;
}

@ArgsType()
export class CallDeskArgs extends PairArgs {
  @Field(() => CallReasonEnum, 'What is wanted.')
  readonly reason!: CallReason;
}

@ArgsType()
export class MoveVisitArgs extends KeyedArgs {
  @Field(() => Int, 'Where the party is.')
  readonly fromLane!: number;

  @Field(() => Int, 'A lane with no game in progress and no other party.')
  readonly toLane!: number;
}

@ArgsType()
export class SetPracticeArgs extends PairArgs {
  @Field(() => Boolean, 'True to start it, false to end it.')
  readonly isPractice!: boolean;
}

@ArgsType()
export class SetOutOfOrderArgs extends PairArgs {
  @Optional(() => String, 'Up to 200 characters, which anyone in the centre can see.')
  readonly reason?: string | null;
}
