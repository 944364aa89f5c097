import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { KeyedArgs } from '../changes/change';
import { Always, Maybe } from '../fields';
import { LeagueRulesInput } from './rules.type';

@InputType({ description: 'Give `playerId`, or else `name` to create a player.' })
class MemberInput {
  @Maybe(() => ID, 'A player who exists.')
  readonly playerId?: string | null;

  @Maybe(() => String, "A new player's name.")
  readonly name?: string | null;

  @Maybe(() => Int, '0 to 300.')
  readonly enteringAverage?: number | null;

  @Maybe(() => Int, "In place of the league's, 0 to 300.")
  readonly handicapBasis?: number | null;
}

@InputType({ description: 'A team, whole.' })
class TeamInput {
  @Always(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Always(
    () => [MemberInput],
    'Up to 20, in their usual order. A player is on one roster of a league.',
  )
  readonly roster!: readonly MemberInput[];
}

@ArgsType()
export class CreateLeagueArgs extends KeyedArgs {
  @Always(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Always(() => [TeamInput], '2 to 64, which are numbered in this order.')
  readonly teams!: readonly TeamInput[];

  @Always(() => Int, '1 to 60.')
  readonly weeks!: number;

  @Always(() => Int, 'An odd lane.', 1)
  readonly firstLane!: number;

  @Maybe(() => LeagueRulesInput, 'Those that differ from the usual.')
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
class LeagueArgs extends KeyedArgs {
  @Always(() => ID, 'The league.')
  readonly leagueId!: string;
}

@ArgsType()
export class UpdateLeagueArgs extends LeagueArgs {
  @Maybe(() => String, 'A new name.')
  readonly name?: string | null;

  @Maybe(() => LeagueRulesInput, 'The rules to change.')
  readonly rules?: LeagueRulesInput | null;
}

@ArgsType()
export class SaveTeamArgs extends LeagueArgs {
  @Maybe(() => ID, 'The team to replace.')
  readonly teamId?: string | null;

  @Always(() => TeamInput, 'Its name and whole roster.')
  readonly team!: TeamInput;
}

@ArgsType()
export class SaveMemberArgs extends LeagueArgs {
  @Always(() => MemberInput, 'Who, and their figures. One that is left out is removed.')
  readonly member!: MemberInput;
}

@ArgsType()
export class ScheduleWeekArgs extends LeagueArgs {
  @Always(() => Int, "One of the league's weeks, or the next.")
  readonly week!: number;

  @Field(() => [ID], {
    nullable: 'items',
    description:
      "Lane by lane from the league's first. Null is an empty lane, and none at all removes the last week.",
  })
  readonly teamIds!: readonly (string | null)[];
}
