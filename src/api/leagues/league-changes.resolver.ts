import type { LeagueRequest } from '../../app/leagues/requests';
import { mutations } from '../mutations';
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

export const LeagueMutations = mutations(
  LeagueType,
  async ({ app, caller }, request: LeagueRequest) =>
    new LeagueType(await app.leagues.change(caller, request)),
  {
    createLeague: [CreateLeagueArgs, 'Creates a league, with a round-robin schedule. Staff only.'],
    updateLeague: [
      UpdateLeagueArgs,
      'Changes the name, the lanes or the rules. Points apply to every match. One that has begun keeps its size, games, ruleset, no-tap and crossing. Staff only.',
    ],
    saveTeam: [
      SaveTeamArgs,
      "Replaces a team's name and roster or, without `teamId`, adds a team, which bowls once it is scheduled. A member's figures that are left out stay. Staff only.",
    ],
    saveMember: [
      SaveMemberArgs,
      "Replaces a member's entering average and basis. Someone new to the league joins as a substitute. Staff only.",
    ],
    scheduleWeek: [
      ScheduleWeekArgs,
      'Replaces a week, or adds the next one. A match that has begun must keep its teams, and one with a game on the lanes keeps its pair. Staff only.',
    ],
    reschedule: [
      RescheduleArgs,
      "Dates one match, or a week's matches that are not over. One that was started, and has no ball, gives up its games and its pair. Matches use the averages of those before them by date. Staff only.",
    ],
    withdrawTeam: [
      WithdrawTeamArgs,
      "From that week, the team's matches that have not begun are byes for its opponents. It keeps its results. Staff only.",
    ],
    moveMember: [
      MoveMemberArgs,
      'Moves a member to the end of another roster, or to the substitutes, with their figures and games. Staff only.',
    ],
    removeMember: [
      RemoveMemberArgs,
      'Takes a member off their roster or the substitutes. One whom a line-up names stays in `members`, with their games. Staff only.',
    ],
    adjustStandings: [
      AdjustStandingsArgs,
      "Carries points over, awards them or takes them away. Each replaces its team's adjustment for that week, and one of all zeros removes it. Staff only.",
    ],
  },
);
