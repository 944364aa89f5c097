import { ID, Int, ObjectType } from 'type-graphql';
import { endOfTime, gamesLeft } from '../../game/allowance';
import type { CallReason, Visit } from '../../game/visit';
import { CallReasonEnum } from '../enums';
import { Field, Optional } from '../fields';

@ObjectType('Visit', {
  description:
    "One party's time at the centre, from being given a lane until it is cleared. It follows them from lane to lane.",
})
export class VisitType {
  @Field(() => ID, 'The same on every lane that it moves to.')
  readonly id!: string;

  @Optional(() => String, 'Shown on the overhead display, and forgotten when the visit ends.')
  readonly label!: string | null;

  @Field(() => Date, 'When they were given their first lane.')
  readonly openedAt!: Date;

  @Field(() => [ID], 'The games that were in progress on its lane, oldest first.')
  readonly gameIds!: readonly string[];

  @Optional(() => Int, 'The minutes that it was given, from its opening. Null is no limit.')
  readonly minutes?: number | null;

  @Optional(() => Int, 'The games that it was given, in all. Null is no limit.')
  readonly games?: number | null;

  @Optional(
    () => Date,
    'After this its link and its tablet start no more open play. Null is no limit.',
  )
  readonly endsAt!: Date | null;

  @Optional(() => Int, 'Games that the party may still start. Null is no limit.')
  readonly gamesLeft!: number | null;
}

export function toVisitType(visit: Visit): VisitType {
  const endsAt = endOfTime(visit);
  return {
    ...visit,
    ...visit.allowance,
    openedAt: new Date(visit.openedAt),
    endsAt: endsAt === null ? null : new Date(endsAt),
    gamesLeft: gamesLeft(visit),
  };
}

@ObjectType('Call', { description: 'Someone at a lane wants the desk.' })
export class CallType {
  @Field(() => ID, 'The same until it is ended.')
  readonly id!: string;

  @Field(() => CallReasonEnum, 'The latest that was given.')
  readonly reason!: CallReason;

  @Field(() => Date, 'When they first called.')
  readonly since!: Date;
}
