import { ID, Int, ObjectType } from 'type-graphql';
import type { MatchView } from '../../app/matches/views';
import { dateOf } from '../../league/calendar';
import { figuredIn } from '../../league/season';
import { laneTurnOn } from '../../match/pair';
import { type MatchStatus, type Recap, recapOf, statusOfMatch } from '../../match/recap';
import { MatchStatusEnum } from '../enums';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { LaneTurnType, toLaneTurnType } from '../lanes/lane-turn.type';
import { DateScalar } from '../leagues/date.scalar';
import { SideType, toSideType } from './side.type';

@ObjectType('Match', { description: "One week's series between two teams, on a pair of lanes." })
export class MatchType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Field(
    () => Int,
    'Rises with each change to anything here, its games and unfixed averages included.',
  )
  readonly version: number;

  @Field(() => ID, 'The league that it counts for.')
  readonly leagueId: string;

  @Field(() => String, "That league's name, which is on show even if the league is not public.")
  readonly leagueName: string;

  @Field(() => Boolean, 'Whether the sides change lanes after each frame.')
  readonly crossLane: boolean;

  @Field(() => Int, 'From 1.')
  readonly week: number;

  @Optional(() => DateScalar, 'Null if it has none.')
  readonly date: string | null;

  @Field(() => Int, "The pair's odd lane.")
  readonly laneNumber: number;

  @Field(() => MatchStatusEnum, 'Where it stands.')
  readonly status: MatchStatus;

  @Field(() => Int, 'The game of the series that was last started; 0 before any.')
  readonly gameNumber: number;

  readonly #recap: Recap;

  constructor(private readonly view: MatchView) {
    const { match, season, games } = view;
    this.#recap = recapOf(figuredIn(season, match), games);
    this.id = match.id;
    this.version = view.position;
    this.leagueId = match.leagueId;
    this.leagueName = season.league.name;
    this.crossLane = (match.format ?? season.league.rules).crossLane;
    this.week = match.week;
    this.date = dateOf(season.league, { matchId: match.id, week: match.week });
    this.laneNumber = match.laneNumber;
    this.status = statusOfMatch(match, this.#recap);
    this.gameNumber = match.gameNumber;
  }

  @Field(() => [SideType], 'By lane; one for a bye.')
  @Size(2)
  get sides(): SideType[] {
    return this.#recap.map((side) => toSideType(this.view, side));
  }

  @Field(() => [LaneTurnType], 'Who is up on each lane where somebody is, by lane.')
  @Size(2)
  get turns(): LaneTurnType[] {
    const lanes = [this.laneNumber, this.laneNumber + 1];
    return lanes.flatMap((lane) => laneTurnOn(this.view.pair, lane) ?? []).map(toLaneTurnType);
  }
}
