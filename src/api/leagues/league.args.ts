import { ArgsType, ID, Int } from 'type-graphql';
import { Field, Optional } from '../fields';
import { ExpectedVersion, KeyedArgs } from '../games/changes/change';
import { AdjustmentInput } from './adjustment.type';
import { DateScalar } from './date.scalar';
import { MemberInput, TeamInput } from './member.inputs';
import { LeagueRulesInput } from './rules.type';

export const IS_PUBLIC = "True to let anyone read it, with its members' names.";

@ArgsType()
export class CreateLeagueArgs extends KeyedArgs {
  @Field(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Field(() => [TeamInput], '2 to 64, which are numbered in this order.')
  readonly teams!: readonly TeamInput[];

  @Field(() => Int, '1 to 60.')
  readonly weeks!: number;

  @Field(() => Int, 'An odd lane.', { defaultValue: 1 })
  readonly firstLane!: number;

  @Optional(() => Int, 'For a season that is under way: the weeks before this one get no matches.')
  readonly firstWeek?: number | null;

  @Optional(
    () => DateScalar,
    'The day of week 1, or of `firstWeek`. Each later week is seven days after the last.',
  )
  readonly startsOn?: string | null;

  @Optional(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Optional(() => LeagueRulesInput, 'Those that differ from the usual.')
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
class LeagueArgs extends KeyedArgs {
  @Field(() => ID, 'The league.')
  readonly leagueId!: string;
}

@ArgsType()
class VersionedLeagueArgs extends LeagueArgs {
  @ExpectedVersion("the league's `version`")
  readonly expectedVersion?: number | null;
}

@ArgsType()
export class UpdateLeagueArgs extends VersionedLeagueArgs {
  @Optional(
    () => Int,
    'An odd lane. Matches still to be bowled move by as much, but for a week that is under way on the lanes.',
  )
  readonly firstLane?: number | null;

  @Optional(() => String, 'A new name.')
  readonly name?: string | null;

  @Optional(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Optional(() => LeagueRulesInput, 'The rules to change.')
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
export class SaveTeamArgs extends VersionedLeagueArgs {
  @Optional(() => ID, 'The team to replace.')
  readonly teamId?: string | null;

  @Field(() => TeamInput, 'Its name and whole roster.')
  readonly team!: TeamInput;
}

@ArgsType()
export class SaveMemberArgs extends LeagueArgs {
  @Field(
    () => MemberInput,
    'Who, and their figures. An average or a basis that is left out is removed.',
  )
  readonly member!: MemberInput;
}

@ArgsType()
export class ScheduleWeekArgs extends VersionedLeagueArgs {
  @Field(() => Int, "One of the league's weeks, or the next.")
  readonly week!: number;

  @Field(
    () => [ID],
    "Lane by lane from the league's first. Null is an empty lane, and none at all removes the last week.",
    { nullable: 'items' },
  )
  readonly teamIds!: readonly (string | null)[];
}

@ArgsType()
export class RescheduleArgs extends LeagueArgs {
  @Field(() => Int, "One of the league's weeks.")
  readonly week!: number;

  @Optional(() => ID, 'Only this match of that week, even if it has begun.')
  readonly matchId?: string | null;

  @Field(() => DateScalar, 'The new day.')
  readonly date!: string;

  @Field(
    () => Boolean,
    'Dates the later weeks too, at seven days each. It is needed if one of them has no date, and refused if they would come before an earlier week.',
    { defaultValue: false },
  )
  readonly andLater!: boolean;
}

@ArgsType()
export class WithdrawTeamArgs extends LeagueArgs {
  @Field(() => ID, 'The team.')
  readonly teamId!: string;

  @Optional(() => Int, 'The first week without it. Null brings it back.')
  readonly fromWeek?: number | null;
}

@ArgsType()
export class RemoveMemberArgs extends LeagueArgs {
  @Field(() => ID, "One of the league's members.")
  readonly playerId!: string;
}

@ArgsType()
export class MoveMemberArgs extends RemoveMemberArgs {
  @Optional(() => ID, 'Their new team. Null makes them a substitute.')
  readonly teamId?: string | null;
}

@ArgsType()
export class AdjustStandingsArgs extends VersionedLeagueArgs {
  @Field(() => [AdjustmentInput], 'At most one for each team and week.')
  readonly adjustments!: readonly AdjustmentInput[];
}
