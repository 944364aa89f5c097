import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { MatchView } from '../../center/read/matches';
import { pointsOf } from '../../league/fixture';
import { teamOf } from '../../league/league';
import type { PlaceKind } from '../../league/match/places';
import type { Result } from '../../league/match/points';
import { halvesOf, type SideRecap } from '../../league/match/recap';
import { MAX_GAMES, MAX_TEAM_SIZE } from '../../league/rules';
import { PlaceKindEnum } from '../enums';
import { Size } from '../extensions';
import { Always, Maybe } from '../fields';
import { GameType } from '../game/game.type';
import { PlayerType } from '../player/player.type';

@ObjectType('Result', {
  description: "One side of one contest: a team's or a place's game or series.",
})
class ResultType {
  @Always(() => ID, 'Names this side of this contest.')
  readonly id!: string;

  @Always(() => Int, 'So far.')
  readonly pins!: number;

  @Always(() => Int, 'With the handicap of every place that is not PENDING.')
  readonly pinsWithHandicap!: number;

  @Maybe(() => Float, 'Null until every place in the contest is final, on both sides.')
  readonly points?: number | null;
}

@ObjectType('Place', { description: 'One position of a line-up, in one game.' })
class PlaceType {
  @Always(() => ID, 'Names this position in this game.')
  readonly id!: string;

  @Always(() => Int, 'From 1.')
  readonly position!: number;

  @Maybe(() => PlayerType, 'Null if vacant.')
  readonly player?: PlayerType | null;

  @Maybe(() => Int, 'Null while a new bowler has none.')
  readonly average?: number | null;

  @Always(() => Int, 'Pins added to this game.')
  readonly handicap!: number;

  @Always(() => PlaceKindEnum, 'Where its pins come from.')
  readonly kind!: PlaceKind;

  @Always(() => ResultType, 'Against the same position of the other side.')
  readonly result!: ResultType;
}

@ObjectType('SideGame', { description: "One side's part in one game of the series." })
class SideGameType {
  @Always(() => ID, 'Names this game of this side.')
  readonly id!: string;

  @Always(() => Int, 'From 1.')
  readonly number!: number;

  @Maybe(() => ID, 'Null unless it was started on the lanes.')
  readonly gameId?: string | null;

  @Always(() => [PlaceType], 'In bowling order.')
  @Size(MAX_TEAM_SIZE)
  readonly places!: readonly PlaceType[];

  @Always(() => ResultType, "The team's game.")
  readonly result!: ResultType;
}

@ObjectType('Side', { description: 'One team in one match.' })
export class SideType {
  @Always(() => ID, 'Names this team in this match.')
  readonly id!: string;

  @Always(() => ID, 'The team.')
  readonly teamId!: string;

  @Always(() => String, "The team's name.")
  readonly name!: string;

  @Always(() => Int, 'The lane whose display shows its games all night.')
  readonly laneNumber!: number;

  @Always(() => Boolean, 'If so, it loses every point.')
  readonly hasForfeited!: boolean;

  @Maybe(() => GameType, 'Its game that was last started; null before any.')
  readonly game?: GameType | null;

  @Always(() => [SideGameType], 'One for each game of the series.')
  @Size(MAX_GAMES)
  readonly games!: readonly SideGameType[];

  @Always(() => ResultType, "The team's series.")
  readonly series!: ResultType;

  @Always(() => [ResultType], "Each place's series, in order, whoever filled it.")
  @Size(MAX_TEAM_SIZE)
  readonly placeSeries!: readonly ResultType[];

  @Always(() => Float, 'All that it has won so far.')
  readonly points!: number;
}

export function toSideType({ match, games, season }: MatchView, recap: SideRecap): SideType {
  const { league, players } = season;
  const { teamId, lane, hasForfeited, lastGameId } = recap.side;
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
