import { ArgsType, Field, Int } from 'type-graphql';

@ArgsType()
export class SearchArgs {
  @Field(() => String, {
    nullable: true,
    description: 'Matches the start of any word of the name, whatever the letter case or accents.',
  })
  readonly search?: string | null;

  @Field(() => Int, { defaultValue: 20, description: 'How many, at most 100.' })
  readonly first!: number;
}
