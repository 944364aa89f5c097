import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { LeagueRequest } from '../../app/leagues/requests';
import type { Context } from '../context';
import {
  AdjustStandingsArgs,
  CreateLeagueArgs,
  MoveMemberArgs,
  RemoveMemberArgs,
  RescheduleArgs,
  SaveMemberArgs,
  SaveTeamArgs,
  ScheduleWeekArgs,
  UpdateLeagueArgs,
  WithdrawTeamArgs,
} from './league.args';
import { LeagueType } from './league.type';

@Resolver()
export class LeagueChangesResolver {
  @Mutation(() => LeagueType, {
    description: 'Creates a league, with a round-robin schedule. Staff only.',
  })
  createLeague(
    @Args(() => CreateLeagueArgs) args: CreateLeagueArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'createLeague', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      'Changes the name, the lanes or the rules. Points apply to every match. One that has begun keeps its size, games, ruleset, no-tap and crossing. Staff only.',
  })
  updateLeague(
    @Args(() => UpdateLeagueArgs) args: UpdateLeagueArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'updateLeague', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      "Replaces a team's name and roster or, without `teamId`, adds a team, which bowls once it is scheduled. A member's figures that are left out stay. Staff only.",
  })
  saveTeam(
    @Args(() => SaveTeamArgs) args: SaveTeamArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'saveTeam', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      "Replaces a member's entering average and basis. Someone new to the league joins as a substitute. Staff only.",
  })
  saveMember(
    @Args(() => SaveMemberArgs) args: SaveMemberArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'saveMember', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      'Replaces a week, or adds the next one. A match that has begun must keep its teams, and one with a game on the lanes keeps its pair. Staff only.',
  })
  scheduleWeek(
    @Args(() => ScheduleWeekArgs) args: ScheduleWeekArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'scheduleWeek', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      "Dates one match, or a week's matches that are not over. One that was started, and has no ball, gives up its games and its pair. Matches use the averages of those before them by date. Staff only.",
  })
  reschedule(
    @Args(() => RescheduleArgs) args: RescheduleArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'reschedule', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      "From that week, the team's matches that have not begun are byes for its opponents. It keeps its results. Staff only.",
  })
  withdrawTeam(
    @Args(() => WithdrawTeamArgs) args: WithdrawTeamArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'withdrawTeam', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      'Moves a member to the end of another roster, or to the substitutes, with their figures and games. Staff only.',
  })
  moveMember(
    @Args(() => MoveMemberArgs) args: MoveMemberArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'moveMember', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      'Takes a member off their roster or the substitutes. One whom a line-up names stays in `members`, with their games. Staff only.',
  })
  removeMember(
    @Args(() => RemoveMemberArgs) args: RemoveMemberArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'removeMember', ...args });
  }

  @Mutation(() => LeagueType, {
    description:
      "Carries points over, awards them or takes them away. Each replaces its team's adjustment for that week, and one of all zeros removes it. Staff only.",
  })
  adjustStandings(
    @Args(() => AdjustStandingsArgs) args: AdjustStandingsArgs,
    @Ctx() context: Context,
  ): Promise<LeagueType> {
    return change(context, { kind: 'adjustStandings', ...args });
  }

  @Mutation(() => Boolean, {
    description:
      'Deletes a league, unless one of its matches has begun. Returns whether there was one. Its players stay. Staff only.',
  })
  deleteLeague(
    @Arg('leagueId', () => ID, { description: 'The league.' }) leagueId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.leagues.delete(caller, { kind: 'deleteLeague', leagueId });
  }
}

async function change({ app, caller }: Context, request: LeagueRequest): Promise<LeagueType> {
  return new LeagueType(await app.leagues.change(caller, request));
}
