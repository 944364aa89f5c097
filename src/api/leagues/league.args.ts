import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { KeyedArgs } from '../games/changes/change';
import { SearchArgs } from '../search.args';
import { LeagueRulesInput } from './rules.type';

const IS_PUBLIC = {
  nullable: true,
  description: "True to let anyone read it, with its members' names.",
};

@InputType({ description: 'Give `playerId`, or else `name` to create a player.' })
class MemberInput {
  @Field(() => ID, { nullable: true, description: 'A player who exists.' })
  readonly playerId?: string | null;

  @Field(() => String, { nullable: true, description: "A new player's name." })
  readonly name?: string | null;

  @Field(() => Int, { nullable: true, description: '0 to 300.' })
  readonly enteringAverage?: number | null;

  @Field(() => Int, { nullable: true, description: "In place of the league's, 0 to 300." })
  readonly handicapBasis?: number | null;
}

@InputType({ description: 'A team, whole.' })
class TeamInput {
  @Field(() => String, { description: '1 to 60 characters.' })
  readonly name!: string;

  @Field(() => [MemberInput], {
    description: 'Up to 20, in their usual order. A player is on one roster of a league.',
  })
  readonly roster!: readonly MemberInput[];
}

@ArgsType()
export class LeaguesArgs extends SearchArgs {
  @Field(() => ID, {
    nullable: true,
    description:
      'Only those that this player is a member of, whom the caller must be able to read.',
  })
  readonly playerId?: string | null;
}

@ArgsType()
export class CreateLeagueArgs extends KeyedArgs {
  @Field(() => String, { description: '1 to 60 characters.' })
  readonly name!: string;

  @Field(() => [TeamInput], { description: '2 to 64, which are numbered in this order.' })
  readonly teams!: readonly TeamInput[];

  @Field(() => Int, { description: '1 to 60.' })
  readonly weeks!: number;

  @Field(() => Int, { defaultValue: 1, description: 'An odd lane.' })
  readonly firstLane!: number;

  @Field(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Field(() => LeagueRulesInput, {
    nullable: true,
    description: 'Those that differ from the usual.',
  })
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
class LeagueArgs extends KeyedArgs {
  @Field(() => ID, { description: 'The league.' })
  readonly leagueId!: string;
}

@ArgsType()
export class UpdateLeagueArgs extends LeagueArgs {
  @Field(() => String, { nullable: true, description: 'A new name.' })
  readonly name?: string | null;

  @Field(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Field(() => LeagueRulesInput, { nullable: true, description: 'The rules to change.' })
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
export class SaveTeamArgs extends LeagueArgs {
  @Field(() => ID, { nullable: true, description: 'The team to replace.' })
  readonly teamId?: string | null;

  @Field(() => TeamInput, { description: 'Its name and whole roster.' })
  readonly team!: TeamInput;
}

@ArgsType()
export class SaveMemberArgs extends LeagueArgs {
  @Field(() => MemberInput, {
    description: 'Who, and their figures. One that is left out is removed.',
  })
  readonly member!: MemberInput;
}

@ArgsType()
export class ScheduleWeekArgs extends LeagueArgs {
  @Field(() => Int, { description: "One of the league's weeks, or the next." })
  readonly week!: number;

  @Field(() => [ID], {
    nullable: 'items',
    description:
      "Lane by lane from the league's first. Null is an empty lane, and none at all removes the last week.",
  })
  readonly teamIds!: readonly (string | null)[];
}
