import { ArgsType, ID, Int } from 'type-graphql';
import type { FieldName } from '../app/access/rights';
import type { SearchRequest } from '../app/paging';
import type { Kind } from '../app/privacy';
import type { Context } from './context';
import { Field, Optional } from './fields';

@ArgsType()
export class SearchArgs {
  @Optional(
    () => String,
    'Matches the start of any word of the name, whatever the letter case or accents.',
  )
  readonly search?: string | null;

  @Field(() => Int, 'How many, at most 100.', { defaultValue: 20 })
  readonly first!: number;

  @Optional(() => ID, "The id of the previous page's last.")
  readonly after?: string | null;
}

@ArgsType()
export class CompetitionsArgs extends SearchArgs {
  @Optional(
    () => ID,
    'Only those that this player is a member of, whom the caller must be able to read.',
  )
  readonly playerId?: string | null;
}

/** Limits a search to what its caller may read. */
export async function searchBy(
  { app, caller }: Context,
  field: FieldName,
  kind: Kind,
  args: CompetitionsArgs,
): Promise<SearchRequest> {
  if (args.playerId != null)
    await app.privacy.check({ caller, field, kind: 'player', id: args.playerId });
  if (args.after != null) await app.privacy.check({ caller, field, kind, id: args.after });
  return { ...args, publicOr: await app.privacy.ownIds(caller, field, kind) };
}
