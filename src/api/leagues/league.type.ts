import { Args, ArgsType, ID, Int, ObjectType } from 'type-graphql';
import type { SeasonView } from '../../app/season-loader';
import { MAX_ADJUSTMENTS } from '../../league/adjustments';
import { currentWeekOf } from '../../league/calendar';
import { MAX_MEMBERS, MAX_TEAMS, MAX_WEEKS } from '../../league/league';
import { isWithin, type Weeks } from '../../league/standings';
import { badInput, checkRange } from '../../refusal/checks';
import { CheckedBeforehand, Size } from '../extensions';
import { Field, Optional } from '../fields';
import { AdjustmentType } from './adjustment.type';
import { FixtureType, toFixtureType } from './fixture.type';
import { LeagueRulesType } from './rules.type';
import { SheetType } from './sheet.type';
import { toMembers, toStandings } from './tables';
import { MemberType, StandingType, TeamType } from './team.type';

const MATCHES_A_WEEK = MAX_TEAMS / 2;

@ArgsType()
class ScheduleArgs {
  @Optional(() => Int, 'Only this week.')
  readonly week?: number | null;

  @Optional(() => ID, "Only this team's matches.")
  readonly teamId?: string | null;
}

@ArgsType()
class SheetArgs {
  @Optional(
    () => Int,
    'Without it, the latest week with results, leaving out a match bowled weeks ahead.',
  )
  readonly week?: number | null;
}

@ArgsType()
class StandingsArgs {
  @Optional(() => Int, 'The first week that counts.')
  readonly fromWeek?: number | null;

  @Optional(() => Int, 'The last week that counts.')
  readonly toWeek?: number | null;
}

function checkWeeks({ fromWeek, toWeek }: Weeks): void {
  if ((fromWeek ?? -Infinity) > (toWeek ?? Infinity))
    throw badInput('fromWeek cannot be after toWeek.');
}

@ObjectType('League', { description: 'Teams that meet week after week.' })
export class LeagueType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Field(() => Int, 'Rises with each change to anything here.')
  readonly version: number;

  @Field(() => String, '1 to 60 characters.')
  readonly name: string;

  @Field(
    () => Boolean,
    'Whether anyone may find it and read it, with its members and their averages. False at first.',
  )
  readonly isPublic: boolean;

  @Field(() => Int, 'The odd lane from which its weeks are laid out.')
  readonly firstLane: number;

  @Field(() => Int, 'How many the season has.')
  readonly weeks: number;

  @Field(() => LeagueRulesType, 'How it bowls and counts.')
  readonly rules: LeagueRulesType;

  #members: Map<string, MemberType> | undefined;

  constructor(private readonly season: SeasonView) {
    const { league } = season;
    this.id = league.id;
    this.version = season.position;
    this.name = league.name;
    this.isPublic = league.isPublic === true;
    this.firstLane = league.firstLane;
    this.weeks = league.weeks;
    this.rules = league.rules;
  }

  @Optional(
    () => Int,
    'The week of the first match that is not complete, by date and then week; null when every match is. A bye that nobody has bowled is passed over once a later match has begun.',
  )
  get currentWeek(): number | null {
    return currentWeekOf(this.season.league, this.season.fixtures);
  }

  @Field(() => [TeamType], 'By number.')
  @Size(MAX_TEAMS)
  get teams(): TeamType[] {
    const memberOf = (id: string): MemberType | [] => this.#membersByPlayer().get(id) ?? [];
    return this.season.league.teams.map(({ id, name, number, roster, withdrawnFromWeek }) => ({
      id,
      name,
      number,
      withdrawnFromWeek,
      get roster() {
        return roster.flatMap(memberOf);
      },
    }));
  }

  @Field(
    () => [MemberType],
    'Everyone on a roster, saved as a substitute or named in a line-up; best average first.',
  )
  @Size(MAX_MEMBERS)
  get members(): MemberType[] {
    return [...this.#membersByPlayer().values()];
  }

  @Field(() => [FixtureType], 'By week and lane. Without `week`, the whole season.')
  @Size(({ week }: ScheduleArgs) => MATCHES_A_WEEK * (week == null ? MAX_WEEKS : 1))
  schedule(@Args(() => ScheduleArgs) { week, teamId }: ScheduleArgs): FixtureType[] {
    return this.season.fixtures
      .filter(
        (each) =>
          each.week === (week ?? each.week) && (teamId == null || each.teamIds.includes(teamId)),
      )
      .map((fixture) => toFixtureType(fixture, this.season.league));
  }

  @Field(
    () => [StandingType],
    'Teams that have a match, from the adjustments and complete matches of these weeks: by points won, then by pins with handicap.',
  )
  @Size(MAX_TEAMS)
  @CheckedBeforehand(checkWeeks)
  standings(@Args(() => StandingsArgs) weeks: StandingsArgs): StandingType[] {
    return toStandings(
      this.season,
      this.teams,
      isWithin(weeks),
      ['', weeks.fromWeek, weeks.toWeek].join(':'),
    );
  }

  @Field(() => [AdjustmentType], 'By week.')
  @Size(MAX_ADJUSTMENTS)
  get adjustments(): AdjustmentType[] {
    const { adjustments = [] } = this.season.league;
    return adjustments.map((each) => ({ ...each, id: `adjustment:${each.teamId}:${each.week}` }));
  }

  @Field(() => SheetType, 'What a secretary posts after a week.')
  @CheckedBeforehand(({ week }: SheetArgs) => checkRange('The week', week ?? 1, 1, MAX_WEEKS))
  sheet(@Args(() => SheetArgs) { week }: SheetArgs): SheetType {
    return new SheetType(this.season, this.teams, week);
  }

  #membersByPlayer(): Map<string, MemberType> {
    return (this.#members ??= toMembers(this.season, this.season.fixtures));
  }
}
