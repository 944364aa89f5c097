import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, type ClassType, Ctx, ID, Info, Mutation, Query, Resolver } from 'type-graphql';
import type { Feed, Versioned } from '../app/live/feed';
import { MAX_PAGE } from '../app/paging';
import type { Context } from './context';
import { Kept, SizeOfPage } from './extensions';
import { CompetitionsArgs, searchBy } from './search.args';
import { selects } from './selection';

// Leagues and tournaments are read, found and deleted alike, and are private until they are made public.

type Kind = 'league' | 'tournament';

interface Described<View> {
  readonly type: ClassType;
  readonly typeOf: (view: View) => object;
  /** The fields that a list loads whole ones for. */
  readonly ofTheWhole: readonly string[];
  readonly deletion: string;
}

export function competitionResolver<View>(
  kind: Kind,
  { type, typeOf, ofTheWhole, deletion }: Described<View>,
): ClassType {
  const plural = `${kind}s` as const;

  @Resolver()
  class CompetitionResolver {
    @Query(() => type, {
      name: kind,
      nullable: true,
      description: `One ${kind}, or null if there is none with this id.`,
    })
    @Kept()
    async one(
      @Arg('id', () => ID, { description: `The ${kind}'s id.` }) id: string,
      @Ctx() { app, caller }: Context,
    ): Promise<object | undefined> {
      await app.privacy.check({ caller, field: kind, kind, id });
      const view = await app[plural].one(id);
      return view && typeOf(view as View);
    }

    @Query(() => [type], {
      name: plural,
      description: `The ${plural} that the caller may read, last created first.`,
    })
    @SizeOfPage(MAX_PAGE)
    async some(
      @Args(() => CompetitionsArgs) args: CompetitionsArgs,
      @Ctx() context: Context,
      @Info() info: GraphQLResolveInfo,
    ): Promise<object[]> {
      const search = await searchBy(context, plural, kind, args);
      const views = await context.app[plural].search(search, {
        isWhole: selects(info, (name) => ofTheWhole.includes(name)),
      });
      return views.map((view) => typeOf(view as View));
    }

    @Mutation(() => Boolean, {
      name: kind === 'league' ? 'deleteLeague' : 'deleteTournament',
      description: deletion,
    })
    delete(
      @Arg(`${kind}Id`, () => ID, { description: `The ${kind}.` }) id: string,
      @Ctx() { app, caller }: Context,
    ): Promise<boolean> {
      return app[plural].delete(caller, id);
    }
  }
  return CompetitionResolver;
}

export function followCompetition(
  { app, caller }: Context,
  kind: Kind,
  id: string,
): Promise<Feed<Versioned>> {
  return app.privacy.follow<Versioned>({ caller, field: `${kind}Updated`, kind, id }, () =>
    app[`${kind}s`].live.follow(id),
  );
}
