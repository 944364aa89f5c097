import { ID, Int, ObjectType } from 'type-graphql';
import type { MatchView } from '../../center/read/matches';
import type { MatchStatus } from '../../league/fixture';
import { fix } from '../../league/match/lineups';
import { gameOf, turnOn } from '../../league/match/pair';
import { type Recap, recapOf, statusOfMatch } from '../../league/match/recap';
import { MatchStatusEnum } from '../enums';
import { Size } from '../extensions';
import { Always, Maybe } from '../fields';
import { BowlerType, toBowlerType } from '../game/bowler.type';
import { SideType, toSideType } from './side.type';

@ObjectType('LaneTurn', { description: "The next ball on one lane of a match's pair." })
class LaneTurnType {
  @Always(() => ID, "Names this lane's turn in this match, whoever has it.")
  readonly id!: string;

  @Always(() => Int, 'Where it is to be bowled.')
  readonly laneNumber!: number;

  @Always(() => ID, "The game that it belongs to, which may be the other lane's.")
  readonly gameId!: string;

  @Always(() => BowlerType, 'Who is up.')
  readonly bowler!: BowlerType;

  @Always(() => Int, '1 to 10.')
  readonly frameNumber!: number;

  @Always(() => Int, '1 to 3.')
  readonly ballNumber!: number;

  @Always(() => Int, 'How many pins are on the deck.')
  readonly pinsLeft!: number;

  @Maybe(() => [Int], 'Which ones; null if only their count is known.')
  readonly standing?: readonly number[] | null;
}

@ObjectType('Match', { description: "One week's series between two teams, on a pair of lanes." })
export class MatchType {
  @Always(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Always(
    () => Int,
    'Rises with each change to anything here, its games and unfixed averages included.',
  )
  readonly version: number;

  @Always(() => ID, 'The league that it counts for.')
  readonly leagueId: string;

  @Always(() => Int, 'From 1.')
  readonly week: number;

  @Always(() => Int, "The pair's odd lane.")
  readonly laneNumber: number;

  @Always(() => MatchStatusEnum, 'Where it stands.')
  readonly status: MatchStatus;

  @Always(() => Int, 'The game of the series that was last started; 0 before any.')
  readonly gameNumber: number;

  readonly #recap: Recap;

  constructor(private readonly view: MatchView) {
    const { match, season, games } = view;
    this.#recap = recapOf(fix(match, season), games);
    this.id = match.id;
    this.version = view.position;
    this.leagueId = match.leagueId;
    this.week = match.week;
    this.laneNumber = match.laneNumber;
    this.status = statusOfMatch(match, this.#recap);
    this.gameNumber = match.gameNumber;
  }

  @Always(() => [SideType], 'By lane; one for a bye.')
  @Size(2)
  get sides(): SideType[] {
    return this.#recap.map((side) => toSideType(this.view, side));
  }

  @Always(() => [LaneTurnType], 'Who is up on each lane where somebody is, by lane.')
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
