import { ID, ObjectType } from 'type-graphql';
import type { PairView } from '../../app/pairs';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { GameType } from '../games/game.type';
import { MatchType } from '../matches/match.type';
import { ScoreUpdate } from '../scores/update.type';
import { GameStandingsType, toGameStandingsType } from '../tournaments/standings.type';
import { LaneType, toLaneType } from './lane.type';

@ObjectType('Pair', { description: "What is on a lane's pair, as seen from that lane." })
export class PairType {
  @Field(() => ID, 'The same from game to game.')
  readonly id!: string;

  @Field(() => LaneType, 'The lane that was asked for.')
  readonly lane!: LaneType;

  @Field(() => LaneType, 'The other of its pair, which in open play has another party.')
  readonly otherLane!: LaneType;

  @Field(
    () => [GameType],
    "The lane's game, and the other lane's if they are bowled together. By lane.",
  )
  @Size(2)
  readonly games!: readonly GameType[];

  @Optional(
    () => ScoreUpdate,
    "The latest change to the lane's game, or to the one that last left it, as a snapshot.",
  )
  readonly latest?: ScoreUpdate;

  @Optional(() => MatchType, "The match that the lane's game counts for.")
  readonly match?: MatchType;

  @Optional(() => GameStandingsType, "The place of the lane's game in its tournament.")
  readonly standings?: GameStandingsType;
}

export function toPairType({
  lane,
  otherLane,
  games,
  lastGame: game,
  match,
  standings,
}: PairView): PairType {
  const own = toLaneType(lane);
  return {
    id: `${own.id}:pair`,
    lane: own,
    otherLane: toLaneType(otherLane),
    games: games.map((each) => new GameType(each)),
    latest:
      game &&
      new ScoreUpdate({
        game,
        reported: game,
        isSnapshot: true,
        lane: { ...lane, now: () => lane },
      }),
    match: match && new MatchType(match),
    standings: standings && toGameStandingsType(standings),
  };
}
