import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { MatchView } from '../../app/matches/views';
import { teamOf } from '../../league/league';
import type { PlaceKind } from '../../match/places';
import { pointsOf, type Result } from '../../match/points';
import { halvesOf, type SideRecap } from '../../match/recap';
import { MAX_GAMES, MAX_TEAM_SIZE } from '../../match/rules';
import { PlaceKindEnum } from '../enums';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { GameType } from '../games/game.type';
import { PlayerType } from '../players/player.type';

@ObjectType('Result', {
  description: "One side of one contest: a team's or a place's game or series.",
})
class ResultType {
  @Field(() => ID, 'Names this side of this contest.')
  readonly id!: string;

  @Field(() => Int, 'So far.')
  readonly pins!: number;

  @Field(() => Int, "With the handicap of every place that is not PENDING, or the team's.")
  readonly pinsWithHandicap!: number;

  @Optional(() => Float, 'Null until every place in the contest is final, on both sides.')
  readonly points?: number | null;
}

@ObjectType('Place', { description: 'One position of a line-up, in one game.' })
class PlaceType {
  @Field(() => ID, 'Names this position in this game.')
  readonly id!: string;

  @Field(() => Int, 'From 1.')
  readonly position!: number;

  @Optional(() => PlayerType, 'Null if vacant.')
  readonly player?: PlayerType | null;

  @Optional(() => Int, 'Null while a new bowler has none.')
  readonly average?: number | null;

  @Field(() => Boolean, 'Whether `setLineup` gave that average.')
  readonly isAverageTyped!: boolean;

  @Field(() => Boolean, 'Whether `enterScores` gave its pins or its absence.')
  readonly isEntered!: boolean;

  @Field(() => Int, 'Pins added to this game.')
  readonly handicap!: number;

  @Field(() => PlaceKindEnum, 'Where its pins come from.')
  readonly kind!: PlaceKind;

  @Field(() => ResultType, 'Against the same position of the other side.')
  readonly result!: ResultType;
}

@ObjectType('SideGame', { description: "One side's part in one game of the series." })
class SideGameType {
  @Field(() => ID, 'Names this game of this side.')
  readonly id!: string;

  @Field(() => Int, 'From 1.')
  readonly number!: number;

  @Optional(() => ID, 'Null unless it was started on the lanes.')
  readonly gameId?: string | null;

  @Field(() => [PlaceType], 'In bowling order.')
  @Size(MAX_TEAM_SIZE)
  readonly places!: readonly PlaceType[];

  @Field(() => ResultType, "The team's game.")
  readonly result!: ResultType;
}

@ObjectType('Side', { description: 'One team in one match.' })
export class SideType {
  @Field(() => ID, 'Names this team in this match.')
  readonly id!: string;

  @Field(() => ID, 'The team.')
  readonly teamId!: string;

  @Field(() => String, "The team's name.")
  readonly name!: string;

  @Field(() => Int, 'The lane whose display shows its games all night.')
  readonly laneNumber!: number;

  @Field(() => Boolean, 'If so, it loses every point.')
  readonly hasForfeited!: boolean;

  @Field(() => Int, "Rises only with a change to this side's line-up.")
  readonly lineupVersion!: number;

  @Optional(() => GameType, 'Its game that was last started; null before any.')
  readonly game?: GameType | null;

  @Field(() => [SideGameType], 'One for each game of the series.')
  @Size(MAX_GAMES)
  readonly games!: readonly SideGameType[];

  @Field(() => ResultType, "The team's series.")
  readonly series!: ResultType;

  @Field(() => [ResultType], "Each place's series, in order, whoever filled it.")
  @Size(MAX_TEAM_SIZE)
  readonly placeSeries!: readonly ResultType[];

  @Field(() => Float, 'All that it has won so far.')
  readonly points!: number;
}

export function toSideType({ match, games, season }: MatchView, recap: SideRecap): SideType {
  const { league, players } = season;
  const { teamId, lane, hasForfeited, lastGameId, lineupVersion = 1 } = recap.side;
  const id = `${match.id}:${teamId}`;
  const game = games.find((each) => each.id === lastGameId);
  const toResult = (
    of: string,
    { contest, pins, pinsWithHandicap, halves }: Result,
  ): ResultType => ({
    id: `${of}:result`,
    pins,
    pinsWithHandicap,
    points: halves && (halves.won * league.rules[contest]) / 2,
  });
  return {
    id,
    teamId,
    name: teamOf(league, teamId).name,
    laneNumber: match.laneNumber + lane,
    hasForfeited,
    lineupVersion,
    game: game && new GameType(game),
    games: recap.games.map(({ gameId, places, result }, index) => {
      const sideGameId = `${id}:g${index + 1}`;
      return {
        id: sideGameId,
        number: index + 1,
        gameId,
        places: places.map(({ seat, average, handicap, kind, result }, position) => {
          const placeId = `${sideGameId}p${position + 1}`;
          return {
            id: placeId,
            position: position + 1,
            player: players.get(seat.playerId ?? ''),
            average,
            isAverageTyped: seat.average != null,
            isEntered: seat.entered != null,
            handicap,
            kind,
            result: toResult(placeId, result),
          };
        }),
        result: toResult(sideGameId, result),
      };
    }),
    series: toResult(id, recap.series),
    placeSeries: recap.placeSeries.map((result, position) =>
      toResult(`${id}:p${position + 1}`, result),
    ),
    points: pointsOf(halvesOf(recap, 'won'), league.rules),
  };
}
