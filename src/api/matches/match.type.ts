import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { MatchView } from '../../center/matches/views';
import { organiserOf } from '../../league/season';
import { fixFigures } from '../../match/lineups';
import { gameOf, turnOn } from '../../match/pair';
import { type MatchStatus, type Recap, recapOf, statusOfMatch } from '../../match/recap';
import { MatchStatusEnum } from '../enums';
import { Size } from '../extensions';
import { BowlerType, toBowlerType } from '../games/bowler.type';
import { SideType, toSideType } from './side.type';

@ObjectType('LaneTurn', { description: "The next ball on one lane of a match's pair." })
class LaneTurnType {
  @Field(() => ID, { description: "Names this lane's turn in this match, whoever has it." })
  readonly id!: string;

  @Field(() => Int, { description: 'Where it is to be bowled.' })
  readonly laneNumber!: number;

  @Field(() => ID, { description: "The game that it belongs to, which may be the other lane's." })
  readonly gameId!: string;

  @Field(() => BowlerType, { description: 'Who is up.' })
  readonly bowler!: BowlerType;

  @Field(() => Int, { description: '1 to 10.' })
  readonly frameNumber!: number;

  @Field(() => Int, { description: '1 to 3.' })
  readonly ballNumber!: number;

  @Field(() => Int, { description: 'How many pins are on the deck.' })
  readonly pinsLeft!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'Which ones; null if only their count is known.',
  })
  readonly standing?: readonly number[] | null;
}

@ObjectType('Match', { description: "One week's series between two teams, on a pair of lanes." })
export class MatchType {
  @Field(() => ID, { description: 'Opaque, and the same for ever.' })
  readonly id: string;

  @Field(() => Int, {
    description:
      'Rises with each change to anything here, its games and unfixed averages included.',
  })
  readonly version: number;

  @Field(() => ID, { description: 'The league that it counts for.' })
  readonly leagueId: string;

  @Field(() => Int, { description: 'From 1.' })
  readonly week: number;

  @Field(() => Int, { description: "The pair's odd lane." })
  readonly laneNumber: number;

  @Field(() => MatchStatusEnum, { description: 'Where it stands.' })
  readonly status: MatchStatus;

  @Field(() => Int, { description: 'The game of the series that was last started; 0 before any.' })
  readonly gameNumber: number;

  readonly #recap: Recap;

  constructor(private readonly view: MatchView) {
    const { match, season, games } = view;
    this.#recap = recapOf(fixFigures(match, organiserOf(season, match.week)), games);
    this.id = match.id;
    this.version = view.position;
    this.leagueId = match.leagueId;
    this.week = match.week;
    this.laneNumber = match.laneNumber;
    this.status = statusOfMatch(match, this.#recap);
    this.gameNumber = match.gameNumber;
  }

  @Field(() => [SideType], { description: 'By lane; one for a bye.' })
  @Size(2)
  get sides(): SideType[] {
    return this.#recap.map((side) => toSideType(this.view, side));
  }

  @Field(() => [LaneTurnType], {
    description: 'Who is up on each lane where somebody is, by lane.',
  })
  @Size(2)
  get turns(): LaneTurnType[] {
    const { pair } = this.view;
    return [this.laneNumber, this.laneNumber + 1].flatMap((laneNumber) => {
      const turn = turnOn(pair, laneNumber);
      const game = gameOf(pair, turn?.bowler.id);
      if (!turn || !game) return [];
      return {
        ...turn,
        id: `${this.id}:lane${laneNumber}`,
        laneNumber,
        gameId: game.id,
        bowler: toBowlerType(turn.bowler),
      };
    });
  }
}
