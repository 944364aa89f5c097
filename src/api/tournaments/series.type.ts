import { Float, ID, Int, ObjectType } from 'type-graphql';
import type { TournamentView } from '../../app/tournament-loader';
import { cardsByPosition } from '../../tournament/entry-game';
import { type Booking, dueOf } from '../../tournament/lanes/bookings';
import type { Score, Series } from '../../tournament/series';
import { Lazy } from '../extensions';
import { Field, Optional } from '../fields';
import { EntryType, toEntryType } from './entry.type';

/** What a line and a duel's side share. It is no type of the schema, as no field returns it. */
@ObjectType()
class SeriesFields {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => EntryType, 'Whose it is.')
  readonly entry!: EntryType;

  @Field(() => [Int], 'Scratch pins of each game here; null until it is final.', {
    nullable: 'items',
  })
  readonly scores!: readonly (number | null)[];

  @Field(
    () => [[Int]],
    'The same by game and then by position among the members now, for final cards. A game that has not begun has none.',
    { nullable: 'items' },
  )
  @Lazy()
  readonly cardScores!: () => (number | null)[][];

  @Field(
    () => [[String]],
    'In the same form: the name of whoever bowled each card, where they have since left the entry.',
    { nullable: 'items' },
  )
  @Lazy()
  readonly bowledBy!: () => (string | null)[][];

  @Field(
    () => Boolean,
    'Whether it withdrew from this duel, or from this block before it had bowled it all. Such a line is listed last.',
  )
  readonly hasWithdrawn!: boolean;

  @Optional(() => Int, 'Scratch pins so far in the game under way.')
  readonly liveScore?: number | null;

  @Optional(() => Int, 'The same with the whole handicap.')
  readonly liveWithHandicap?: number | null;

  @Optional(() => ID, 'The game under way.')
  readonly gameId?: string | null;
}

@ObjectType('Line', { description: "An entry's line on a block's leaderboard." })
export class LineType extends SeriesFields {
  @Field(() => Int, 'Level lines share one: 1, 2, 3, 3, 5.')
  readonly rank!: number;

  @Optional(() => Int, 'The number of its squad; null unless the block has several.')
  readonly squad?: number | null;

  @Field(() => Int, 'Its final games, carried ones included.')
  readonly games!: number;

  @Field(() => Int, 'The scratch pins of those games.')
  readonly pins!: number;

  @Field(() => Int, 'The same with handicap.')
  readonly pinsWithHandicap!: number;

  @Field(() => Int, '`pinsWithHandicap` less 200 for each card.')
  readonly overUnder!: number;

  @Optional(
    () => Int,
    '`overUnder` less that of the last line to make the next stage; null without a cut.',
  )
  readonly toCut?: number | null;

  @Field(() => Boolean, 'Whether it would go on to the next stage as things stand.')
  readonly isAboveCut!: boolean;

  @Optional(() => Int, 'Where they bowl now, or next.')
  readonly laneNumber?: number | null;

  @Field(() => [Int], 'The lane of each game; null for one that has none.', { nullable: 'items' })
  readonly lanes!: readonly (number | null)[];
}

@ObjectType('DuelSide', { description: 'One entry in a duel.' })
export class DuelSideType extends SeriesFields {
  @Field(() => Int, "Its place in the stage's field, from 1.")
  readonly seed!: number;

  @Field(() => Int, 'Of its final games, up to the one that decided a best-of.')
  readonly pinsWithHandicap!: number;

  @Field(() => Float, 'With handicap. A tied game is half a win.')
  readonly gamesWon!: number;
}

/** Add to it with `Object.assign`: a spread would take longer than all the rest of an update. */
export function toSeriesFields(
  view: TournamentView,
  stageId: string,
  { entry, duel, scores, hasWithdrawn }: Series,
  bookings: readonly Booking[] | undefined,
): SeriesFields {
  const underWay = dueOf(bookings)?.score;
  const gameId = underWay?.entryGame?.onLane?.gameId;
  const byPosition = <T>(read: (game: Score, card: number) => T): T[][] =>
    scores.map((score) =>
      (score.entryGame ? cardsByPosition(score.entryGame, entry.playerIds) : []).map((card) =>
        read(score, card),
      ),
    );
  return {
    id: `${stageId}:${duel}:${entry.id}`,
    entry: toEntryType(view, entry),
    scores: scores.map(({ isFinal, pins }) => (isFinal ? pins : null)),

    cardScores: () =>
      byPosition(({ cards }, card) => (cards[card]?.isFinal ? cards[card].pins : null)),
    bowledBy: () =>
      byPosition(({ entryGame, cards }, card) => {
        const id = entryGame?.playerIds[card] ?? '';
        const isOwnCard = cards.length === entry.playerIds.length;
        return isOwnCard && !entry.playerIds.includes(id)
          ? (view.players.get(id)?.name ?? null)
          : null;
      }),
    hasWithdrawn,
    liveScore: gameId ? underWay.pins : null,
    liveWithHandicap: gameId ? underWay.pinsWithHandicap : null,
    gameId,
  };
}
