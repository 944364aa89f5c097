import { Args, ArgsType, ID, Int, ObjectType } from 'type-graphql';
import type { TournamentView } from '../../app/tournament-loader';
import { placingsOf } from '../../tournament/placings';
import { MAX_ENTRIES } from '../../tournament/tournament';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { EntryType, PlacingType, toEntryType } from './entry.type';
import { TournamentRulesType } from './rules.type';
import { StageType } from './stage.type';

@ArgsType()
class StagesArgs {
  @Optional(() => Int, 'Only this stage.')
  readonly number?: number | null;
}

@ObjectType('Tournament', {
  description: 'Entries that bowl one stage after another, down to a winner.',
})
export class TournamentType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Field(() => Int, 'Rises with each change to anything here, each ball included.')
  readonly version: number;

  @Field(() => Int, 'Rises only when `updateTournament` changes something.')
  readonly settingsVersion: number;

  @Field(() => String, '1 to 60 characters.')
  readonly name: string;

  @Field(
    () => Boolean,
    'Whether anyone may find it and read it, with its members and their averages. False at first.',
  )
  readonly isPublic: boolean;

  @Field(() => TournamentRulesType, 'How it bowls and counts.')
  readonly rules: TournamentRulesType;

  #stages: StageType[] | undefined;

  constructor(private readonly view: TournamentView) {
    const { tournament, position } = view;
    this.id = tournament.id;
    this.version = position;
    this.settingsVersion = tournament.settingsVersion ?? 1;
    this.name = tournament.name;
    this.isPublic = tournament.isPublic;
    this.rules = tournament.rules;
  }

  @Field(() => [EntryType], 'In the order entered.')
  @Size(MAX_ENTRIES)
  get entries(): EntryType[] {
    return this.view.tournament.entries.map((entry) => toEntryType(this.view, entry));
  }

  @Field(() => [StageType], 'In order.')
  // Cuts leave later stages far smaller than the first.
  @Size(({ number }: StagesArgs) => (number == null ? 3 : 1))
  stages(@Args(() => StagesArgs) { number }: StagesArgs): StageType[] {
    this.#stages ??= this.view.stages.map((stage) => new StageType(this.view, stage));
    return this.#stages.filter((stage) => stage.number === (number ?? stage.number));
  }

  @Field(() => [PlacingType], 'Best first; empty until the last stage is complete.')
  @Size(MAX_ENTRIES)
  get placings(): PlacingType[] {
    return placingsOf(this.view).map(({ rank, entry }) => ({
      id: `${entry.id}:placing`,
      rank,
      entry: toEntryType(this.view, entry),
    }));
  }
}
