import { ID, InputType, Int } from 'type-graphql';
import type { StageKind } from '../../tournament/tournament';
import { StageKindEnum } from '../enums';
import { Field, Optional } from '../fields';

export const STAGE_FIELDS = {
  kind: 'Only the last stage may have duels.',
  games: 'Of a block, 1 to 24; of each duel, 1 to 7.',
  entrants:
    'The cut: how many come in from the stage before, 2 to 512. Without it, all who have not withdrawn.',
  carriesPins: 'For a block that follows a block: whether the totals of that one are added.',
  isBestOf: 'A duel goes to whoever wins most of its games, rather than to total pins.',
  isBaker: "Each entry's members take the frames of one card in turn.",
};

@InputType({ description: 'How one stage is to be bowled.' })
export class StageInput {
  @Optional(() => String, '1 to 60 characters. Without it, one that fits its kind.')
  readonly name?: string | null;

  @Field(() => StageKindEnum, STAGE_FIELDS.kind)
  readonly kind!: StageKind;

  @Field(() => Int, STAGE_FIELDS.games, { defaultValue: 1 })
  readonly games!: number;

  @Optional(() => Int, STAGE_FIELDS.entrants)
  readonly entrants?: number | null;

  @Field(() => Boolean, STAGE_FIELDS.carriesPins, { defaultValue: true })
  readonly carriesPins!: boolean;

  @Field(() => Boolean, STAGE_FIELDS.isBestOf, { defaultValue: false })
  readonly isBestOf!: boolean;

  @Field(() => Boolean, STAGE_FIELDS.isBaker, { defaultValue: false })
  readonly isBaker!: boolean;
}

@InputType({ description: 'Give `playerId`, or else `name` to create a player.' })
class EntryMemberInput {
  @Optional(() => String, "A new player's name, or that of one of this entry's members.")
  readonly name?: string | null;

  @Optional(() => ID, 'A player who exists, and is in no other entry.')
  readonly playerId?: string | null;

  @Optional(() => Int, '0 to 300. A handicap event needs it. Left out, it stays.')
  readonly average?: number | null;
}

@InputType({ description: 'An entry, whole.' })
export class EntryInput {
  @Optional(() => String, "1 to 60 characters. Without it, the members' names.")
  readonly name?: string | null;

  @Field(() => [EntryMemberInput], 'Exactly `teamSize`, in bowling order.')
  readonly members!: readonly EntryMemberInput[];
}

@InputType({ description: "One card's score, from paper." })
export class StageScoreInput {
  @Field(() => ID, 'Whose it is.')
  readonly entryId!: string;

  @Optional(() => Int, "In a bracket or a stepladder: the duel's number.")
  readonly duel?: number | null;

  @Field(() => Int, 'From 1.')
  readonly game!: number;

  @Field(
    () => Int,
    "Which member, in the entry's order now. A game that someone else bowled in their place stays that person's. A Baker card is position 1.",
    { defaultValue: 1 },
  )
  readonly position!: number;

  @Optional(() => Int, 'Scratch, 0 to 300. Null takes an entered score back.')
  readonly pins?: number | null;
}
