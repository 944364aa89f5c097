import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { StandingsView } from '../../app/tournaments/standings';
import { MAX_BOWLERS } from '../../game/checks';
import { bowlerIdOf } from '../../tournament/entry-game';
import { nameOf } from '../../tournament/names';
import { hasMoreOn, standingsOn } from '../../tournament/standings';
import { stageOf } from '../../tournament/tournament';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { bookingsIn } from './bookings';

@ObjectType('EntryStanding', { description: 'How one entry on a pair stands.' })
class EntryStandingType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => String, "The entry's name.")
  readonly name!: string;

  @Optional(() => ID, 'The game on the pair that has its cards.')
  readonly gameId?: string | null;

  @Field(() => [ID], 'Its cards in that game.')
  readonly bowlerIds!: readonly string[];

  @Field(() => [Int], 'For each of those: the score entered in its place, if any.', {
    nullable: 'items',
  })
  readonly enteredScores!: readonly (number | null)[];

  @Field(() => Int, 'Of its final games in the block, carried ones included, or in the duel.')
  readonly pinsWithHandicap!: number;

  @Field(() => Int, 'The same with this game, if it is still under way.')
  readonly pinsSoFar!: number;

  @Optional(() => Int, 'In a block, once it has a final game.')
  readonly rank?: number | null;

  @Optional(() => Int, 'In a block: as on its line.')
  readonly overUnder?: number | null;

  @Optional(() => Int, 'In a block with a cut: as on its line.')
  readonly toCut?: number | null;

  @Optional(() => Int, 'In a duel.')
  readonly seed?: number | null;

  @Optional(() => Float, 'In a duel.')
  readonly gamesWon?: number | null;

  @Optional(() => Boolean, 'In a duel that has been decided.')
  readonly hasWon?: boolean | null;

  @Optional(() => Boolean, 'In a duel: it is bowled out and level, until its roll-off.')
  readonly isTied?: boolean | null;

  @Field(() => Boolean, 'As on its line, or its side of the duel.')
  readonly hasWithdrawn!: boolean;

  @Optional(() => Int, 'Where it bowls after this game, if that is known.')
  readonly nextLane?: number | null;

  @Optional(() => String, 'The next stage, once it has a place in it.')
  readonly nextStageName?: string | null;
}

@ObjectType('GameStandings', { description: "A game's place in its tournament." })
export class GameStandingsType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => ID, 'The game.')
  readonly gameId!: string;

  @Field(() => ID, 'Its tournament.')
  readonly tournamentId!: string;

  @Field(() => String, "That tournament's name.")
  readonly tournamentName!: string;

  @Field(() => Int, "Its stage's number.")
  readonly stage!: number;

  @Field(() => String, "That stage's name.")
  readonly stageName!: string;

  @Field(() => Int, 'Which game of the block or the duel it is.')
  readonly gameNumber!: number;

  @Field(() => Int, 'How many the block or the duel has.')
  readonly games!: number;

  @Field(() => Boolean, 'Whether games won decide the duel.')
  readonly isBestOf!: boolean;

  @Field(() => Boolean, 'Whether the games of the pair change lanes after each frame.')
  readonly crossLane!: boolean;

  @Field(() => Boolean, 'Whether the stage has another game to start, or take up, on this pair.')
  readonly hasMoreOnPair!: boolean;

  @Field(() => [EntryStandingType], 'Those of both games of the pair, best first.')
  @Size(2 * MAX_BOWLERS)
  readonly entries!: readonly EntryStandingType[];
}

export function toGameStandingsType({ game, tournament: view }: StandingsView): GameStandingsType {
  const { tournament, players, summaries } = view;
  const result = stageOf(view, game.competition?.stage ?? 0);
  const id = `${game.id}:standings`;
  return {
    id,
    gameId: game.id,
    tournamentId: tournament.id,
    tournamentName: tournament.name,
    stage: result.number,
    stageName: result.stage.name,
    gameNumber: game.competition?.gameNumber ?? 0,
    games: result.stage.games,
    isBestOf: result.stage.isBestOf,
    crossLane: tournament.rules.crossLane,
    hasMoreOnPair: hasMoreOn(summaries.get(game.id)?.laneNumber ?? NaN, bookingsIn(result)),
    entries: standingsOn(view, result, game.competition?.startId ?? '', bookingsIn).map(
      (standing) => {
        const { entryGame, cards, isFinal, pinsWithHandicap } = standing.score;
        return {
          ...standing,
          id: `${id}:${standing.entry.id}`,
          name: nameOf(standing.entry, players),
          pinsSoFar: standing.pinsWithHandicap + (isFinal ? 0 : pinsWithHandicap),
          gameId: entryGame?.onLane?.gameId,
          enteredScores: cards.map(({ isEntered, pins }) => (isEntered ? pins : null)),
          bowlerIds: cards.flatMap((_, card) => (entryGame && bowlerIdOf(entryGame, card)) ?? []),
        };
      },
    ),
  };
}
