import { ArgsType, Int } from 'type-graphql';
import { Always, Maybe } from './fields';

@ArgsType()
export class SearchArgs {
  @Maybe(
    () => String,
    'Matches the start of any word of the name, whatever the letter case or accents.',
  )
  readonly search?: string | null;

  @Always(() => Int, 'How many, at most 100.', 20)
  readonly first!: number;
}
