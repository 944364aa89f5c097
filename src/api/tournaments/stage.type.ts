import { Args, ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { checkFirst } from '../../app/paging';
import type { TournamentView } from '../../app/tournament-loader';
import type { MatchStatus } from '../../match/recap';
import { toCutOf } from '../../tournament/cut';
import { isTied, statusOfDuel } from '../../tournament/knockout';
import { dueOf, lanesOf } from '../../tournament/lanes/bookings';
import { pairsTaken } from '../../tournament/lanes/duel-pairs';
import { pairsOf, placesDrawn } from '../../tournament/lanes/moves';
import { type StageResult, statusOfStage } from '../../tournament/results';
import { MAX_ENTRIES, type StageKind } from '../../tournament/tournament';
import { MatchStatusEnum, StageKindEnum } from '../enums';
import { CheckedBeforehand, Size, SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';
import { bookingsIn } from './bookings';
import { DuelType } from './duel.type';
import { EntryType, toEntryType } from './entry.type';
import { STAGE_FIELDS } from './inputs';
import { LineType, toSeriesFields } from './series.type';

@ArgsType()
class LeaderboardArgs {
  @Field(() => Int, 'How many, at most 512.', { defaultValue: MAX_ENTRIES })
  readonly first!: number;
}

@ObjectType('Squad', { description: 'Entries that move among the same pairs.' })
class SquadType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => Int, 'From 1. Squads that share lanes bowl in this order.')
  readonly number!: number;

  @Field(() => [Int], 'Their odd lanes, in the order of moving.')
  readonly pairs!: readonly number[];

  @Field(() => Int, 'How many pairs they move after each game.')
  readonly movePairs!: number;
}

@ObjectType('Stage', { description: 'One block, bracket or stepladder of a tournament.' })
export class StageType {
  @Field(() => ID, 'Unique across all types.')
  readonly id: string;

  @Field(() => Int, 'From 1.')
  readonly number: number;

  @Field(() => String, '1 to 60 characters.')
  readonly name: string;

  @Field(() => StageKindEnum, STAGE_FIELDS.kind)
  readonly kind: StageKind;

  @Field(() => Int, STAGE_FIELDS.games)
  readonly games: number;

  @Optional(() => Int, STAGE_FIELDS.entrants)
  readonly entrants: number | null;

  @Field(() => Boolean, STAGE_FIELDS.carriesPins)
  readonly carriesPins: boolean;

  @Field(() => Boolean, STAGE_FIELDS.isBestOf)
  readonly isBestOf: boolean;

  @Field(() => Boolean, STAGE_FIELDS.isBaker)
  readonly isBaker: boolean;

  @Field(() => MatchStatusEnum, 'Where it stands.')
  readonly status: MatchStatus;

  @Field(
    () => Boolean,
    'It has begun, and a correction to the stage before would now give it other entries or seeds. `resetStage` takes those.',
  )
  readonly isFieldOutdated: boolean;

  @Field(() => [Int], 'The odd lanes of the pairs assigned to it.')
  readonly pairs: readonly number[];

  #lines: LineType[] | undefined;

  constructor(
    private readonly view: TournamentView,
    private readonly result: StageResult,
  ) {
    const { stage, number } = result;
    this.id = `${view.tournament.id}:stage${number}`;
    this.number = number;
    this.name = stage.name;
    this.kind = stage.kind;
    this.games = stage.games;
    this.entrants = stage.entrants;
    this.carriesPins = stage.carriesPins;
    this.isBestOf = stage.isBestOf;
    this.isBaker = stage.isBaker;
    this.status = statusOfStage(result);
    this.isFieldOutdated = result.isFieldOutdated;
    this.pairs = pairsOf(stage.squads);
  }

  @Field(
    () => [SquadType],
    'One for a stage whose whole field has its lanes together; none before it has any.',
  )
  // Few blocks have more.
  @Size(8)
  get squads(): SquadType[] {
    return this.result.stage.squads.map(({ pairs, movePairs }, index) => ({
      id: `${this.id}:squad${index + 1}`,
      number: index + 1,
      pairs,
      movePairs,
    }));
  }

  @Field(() => [LineType], 'Of a block, best first. Empty until its field is known.')
  @SizeOfPage(MAX_ENTRIES)
  @CheckedBeforehand(({ first }: LeaderboardArgs) => checkFirst(first, MAX_ENTRIES))
  leaderboard(@Args(() => LeaderboardArgs) { first }: LeaderboardArgs): LineType[] {
    return (this.#lines ??= this.#toLines()).slice(0, first);
  }

  #toLines(): LineType[] {
    const { lines, cut, stage, field } = this.result;
    const places = stage.squads.length > 1 ? placesDrawn(stage.squads, field ?? []) : undefined;
    const [bookings, goingOn] = [bookingsIn(this.result), new Set(cut?.qualifiers)];
    return lines.map((line) => {
      const { rank, games, pins, pinsWithHandicap, overUnder, entry } = line;
      const own = bookings.get(line);
      return Object.assign(toSeriesFields(this.view, this.id, line, own), {
        rank,
        games,
        pins,
        pinsWithHandicap,
        overUnder,
        squad: (places?.get(entry.id)?.squad ?? -1) + 1 || null,
        toCut: toCutOf(line, cut),
        isAboveCut: goingOn.has(entry),
        laneNumber: dueOf(own)?.lane,
        lanes: lanesOf(line, own),
      });
    });
  }

  @Field(
    () => [DuelType],
    'Of a bracket or a stepladder, by round, once its field is known. A bye is no duel.',
  )
  // Only one stage has any.
  @Size(MAX_ENTRIES / 4)
  get duels(): DuelType[] {
    if (this.kind === 'BLOCK') return [];
    const [bookings, pairs] = [bookingsIn(this.result), pairsTaken(this.result)];
    return this.result.duels.map((duel) => ({
      ...duel,
      id: `${this.id}:${duel.number}`,
      follows: duel.slots.flatMap((slot) => ('winnerOf' in slot ? slot.winnerOf : [])),
      status: statusOfDuel(duel),
      sides: duel.sides.map((side) => ({
        ...side,
        ...toSeriesFields(this.view, this.id, side, bookings.get(side)),
      })),
      winnerId: duel.winner?.id,
      isTied: isTied(duel),
      laneNumber: pairs.get(duel.number),
    }));
  }

  @Field(
    () => [EntryType],
    "Entries level across the next stage's cut, once this block is complete, until `breakTie`.",
  )
  // Few ties have more.
  @Size(16)
  get tiedAtCut(): EntryType[] {
    const { isComplete, cut } = this.result;
    return isComplete && cut ? cut.tied.map((entry) => toEntryType(this.view, entry)) : [];
  }
}
