import { Args, ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { badInput } from '../../refusal/checks';
import type { SeasonView } from '../../center/leagues/seasons';
import { MAX_MEMBERS, MAX_TEAMS, MAX_WEEKS } from '../../league/league';
import { membersOf } from '../../league/members';
import { standingsOf, type Weeks } from '../../league/standings';
import { CheckedBeforehand, Size } from '../extensions';
import { FixtureType, toFixtureType } from './fixture.type';
import { LeagueRulesType } from './rules.type';
import { MemberType, StandingType, TeamType } from './team.type';

const MATCHES_A_WEEK = MAX_TEAMS / 2;

@ArgsType()
class ScheduleArgs {
  @Field(() => Int, { nullable: true, description: 'Only this week.' })
  readonly week?: number | null;
}

@ArgsType()
class StandingsArgs {
  @Field(() => Int, { nullable: true, description: 'The first week that counts.' })
  readonly fromWeek?: number | null;

  @Field(() => Int, { nullable: true, description: 'The last week that counts.' })
  readonly toWeek?: number | null;
}

function checkWeeks({ fromWeek, toWeek }: Weeks): void {
  if ((fromWeek ?? -Infinity) > (toWeek ?? Infinity))
    throw badInput('fromWeek cannot be after toWeek.');
}

@ObjectType('League', { description: 'Teams that meet week after week.' })
export class LeagueType {
  @Field(() => ID, { description: 'Opaque, and the same for ever.' })
  readonly id: string;

  @Field(() => Int, { description: 'Rises with each change to anything here.' })
  readonly version: number;

  @Field(() => String, { description: '1 to 60 characters.' })
  readonly name: string;

  @Field(() => Boolean, {
    description:
      'Whether anyone may find it and read it, with its members and their averages. False at first.',
  })
  readonly isPublic: boolean;

  @Field(() => Int, { description: 'The odd lane from which its weeks are laid out.' })
  readonly firstLane: number;

  @Field(() => Int, { description: 'How many the season has.' })
  readonly weeks: number;

  @Field(() => LeagueRulesType, { description: 'How it bowls and counts.' })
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

  @Field(() => [TeamType], { description: 'By number.' })
  @Size(MAX_TEAMS)
  get teams(): TeamType[] {
    return this.season.league.teams.map(({ id, name, roster }, index) => ({
      id,
      name,
      number: index + 1,
      roster: roster.flatMap((playerId) => this.#membersByPlayer().get(playerId) ?? []),
    }));
  }

  @Field(() => [MemberType], {
    description:
      'Everyone on a roster, saved as a substitute or named in a line-up; best average first.',
  })
  @Size(MAX_MEMBERS)
  get members(): MemberType[] {
    return [...this.#membersByPlayer().values()];
  }

  @Field(() => [FixtureType], {
    description: 'By week and lane. Without `week`, the whole season.',
  })
  @Size(({ week }: ScheduleArgs) => MATCHES_A_WEEK * (week == null ? MAX_WEEKS : 1))
  schedule(@Args(() => ScheduleArgs) { week }: ScheduleArgs): FixtureType[] {
    const fixtures = this.season.fixtures.filter((each) => each.week === (week ?? each.week));
    return fixtures.map((fixture) => toFixtureType(fixture, this.rules));
  }

  @Field(() => [StandingType], {
    description:
      'Teams that have a match, from the complete ones of these weeks: by points won, then by pins with handicap.',
  })
  @Size(MAX_TEAMS)
  @CheckedBeforehand(checkWeeks)
  standings(@Args(() => StandingsArgs) weeks: StandingsArgs): StandingType[] {
    const { teams } = this;
    return standingsOf(this.season.league, this.season.fixtures, weeks).flatMap((standing) => {
      const team = teams.find(({ id }) => id === standing.teamId);
      return team
        ? { ...standing, team, id: ['standing', team.id, weeks.fromWeek, weeks.toWeek].join(':') }
        : [];
    });
  }

  #membersByPlayer(): Map<string, MemberType> {
    const { league, fixtures, players } = this.season;
    return (this.#members ??= new Map(
      membersOf(league, fixtures).flatMap((member) => {
        const player = players.get(member.playerId);
        return player
          ? [[player.id, { ...member, player, id: `${league.id}:${player.id}` }] as const]
          : [];
      }),
    ));
  }
}
