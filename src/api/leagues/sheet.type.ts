import { ID, Int, ObjectType } from 'type-graphql';
import { homesInWeek } from '../../league/departures';
import { type HighList, highsIn } from '../../league/highs';
import { MAX_MEMBERS, MAX_TEAMS } from '../../league/league';
import type { Season } from '../../league/season';
import { type Sheet, sheetOf } from '../../league/sheet';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { toMembers, toStandings } from './tables';
import { MemberType, StandingType, type TeamType } from './team.type';

@ObjectType('High', { description: "A team's or a bowler's best score of one kind." })
class HighType {
  @Field(() => ID, 'Names this holder in this list.')
  readonly id!: string;

  @Field(() => String, "The team's or the player's.")
  readonly name!: string;

  @Field(() => Int, 'The score.')
  readonly pins!: number;
}

@ObjectType('HighList', { description: 'The best scores of one kind.' })
class HighListType {
  @Field(() => ID, 'Names this list on this sheet.')
  readonly id!: string;

  @Field(() => Boolean, "Teams' scores, or else bowlers'.")
  readonly isTeams!: boolean;

  @Field(() => Boolean, 'Whole series, or else games.')
  readonly isSeries!: boolean;

  @Field(() => Boolean, 'With handicap, or else scratch.')
  readonly hasHandicap!: boolean;

  @Optional(
    () => Int,
    'In a season that was taken over without these highs: the first week that the list knows of.',
  )
  readonly sinceWeek?: number | null;

  @Field(() => [HighType], 'The best three holders, best first.')
  @Size(3)
  readonly highs!: readonly HighType[];
}

@ObjectType('SheetLine', { description: "A member's line on a standing sheet." })
class SheetLineType {
  @Field(() => ID, 'Names this member on this sheet.')
  readonly id!: string;

  @Field(() => MemberType, "With their team and their figures as the sheet's week left them.")
  readonly member!: MemberType;

  @Field(() => [Int], "Their games that count in the sheet's week.")
  readonly scores!: readonly number[];
}

@ObjectType('StandingSheet', {
  description: 'A league as one of its weeks left it. Weeks go by date.',
})
export class SheetType {
  @Field(() => ID, 'Names this week of this league.')
  readonly id: string;

  @Optional(() => Int, 'Null before any result.')
  readonly week: number | null;

  @Optional(() => Int, 'The next that has matches; null after the last.')
  readonly nextWeek: number | null;

  @Field(
    () => Int,
    'How many weeks it holds, which differs from `week` once one has been postponed past another.',
  )
  readonly weeksHeld: number;

  readonly #sheet: Sheet;
  readonly #scope: string;

  constructor(
    private readonly season: Season,
    private readonly teams: readonly TeamType[],
    week: number | null | undefined,
  ) {
    this.#sheet = sheetOf(season, week);
    this.week = this.#sheet.week;
    this.nextWeek = this.#sheet.nextWeek;
    this.weeksHeld = this.#sheet.weeksHeld;
    this.#scope = `:sheet${this.week ?? 0}`;
    this.id = season.league.id + this.#scope;
  }

  @Field(() => [StandingType], 'Through this week.')
  @Size(MAX_TEAMS)
  get standings(): StandingType[] {
    return toStandings(this.season, this.teams, this.#sheet.holds, this.#scope);
  }

  @Field(() => [SheetLineType], 'Best average first.')
  @Size(MAX_MEMBERS)
  get lines(): SheetLineType[] {
    const bowled = this.#sheet.ofWeek.flatMap(({ outcome }) => outcome?.scores ?? []);
    const scores = new Map(bowled.map(([playerId, games]) => [playerId, games]));
    const { week, holds } = this.#sheet;
    const homes = homesInWeek(this.season.league, (each) => holds(each) && each !== week);
    return [...toMembers(this.season, this.#sheet.soFar, this.#scope)].map(
      ([playerId, member]) => ({
        id: `${member.id}:line`,
        member: { ...member, teamId: homes.get(playerId) ?? null },
        scores: scores.get(playerId) ?? [],
      }),
    );
  }

  @Field(() => [HighListType], "Of this week: teams' lists, and then bowlers'.")
  @Size(8)
  get weekHighs(): HighListType[] {
    return this.#highs(highsIn(this.#sheet.ofWeek), 'week');
  }

  @Field(() => [HighListType], 'The same through this week.')
  @Size(8)
  get seasonHighs(): HighListType[] {
    const { league, storedFixtures } = this.season;
    const past = { entries: league.entries, firstWeek: storedFixtures[0]?.week ?? 1 };
    return this.#highs(highsIn(this.#sheet.soFar, past), 'season');
  }

  #highs(lists: readonly HighList[], span: string): HighListType[] {
    const nameOf = (id: string): string =>
      (this.season.players.get(id) ?? this.teams.find((team) => team.id === id))?.name ?? '';
    return lists.map((list, index) => {
      const id = `${this.id}:${span}${index}`;
      const highs = list.highs.map(({ holderId, pins }) => ({
        id: `${id}:${holderId}`,
        name: nameOf(holderId),
        pins,
      }));
      return { ...list, id, highs };
    });
  }
}
