import { ArgsType, type ClassType, ObjectType } from 'type-graphql';
import type { Page } from '../app/paging';
import { Size } from './extensions';
import { Field, Optional } from './fields';

@ArgsType()
export class CursorArgs {
  @Optional(() => String, "The previous page's `endCursor`.")
  readonly after?: string | null;
}

@ObjectType({ description: 'Where a page lies in its list.' })
class PageInfo {
  @Field(() => Boolean, 'True if more follow.')
  readonly hasNextPage!: boolean;

  @Field(() => Boolean, 'True if the page was asked for with `after`.')
  readonly hasPreviousPage!: boolean;

  @Optional(() => String, 'The first cursor; null on an empty page.')
  readonly startCursor?: string;

  @Optional(() => String, 'The last cursor; null on an empty page.')
  readonly endCursor?: string;
}

/** The type of a page of such nodes: `GameConnection` for the name "Game". */
export function connectionOf(name: string, node: ClassType, noun = name.toLowerCase()): ClassType {
  @ObjectType(`${name}Edge`, { description: `A ${noun} and its place in a list.` })
  class Edge {
    @Field(() => String, 'Pass it as `after` for those that follow this one.')
    readonly cursor!: string;

    @Field(() => node, `The ${noun}.`)
    readonly node!: object;
  }

  @ObjectType(`${name}Connection`, { description: `One page of ${noun}s.` })
  class Connection {
    @Field(() => [Edge], 'Newest first.')
    // The root field has already counted the page.
    @Size(1)
    readonly edges!: Edge[];

    @Field(() => PageInfo, 'How to go on.')
    readonly pageInfo!: PageInfo;
  }
  return Connection;
}

export function withNodes<From, To>(page: Page<From>, toType: (node: From) => To): Page<To> {
  return { ...page, edges: page.edges.map(({ cursor, node }) => ({ cursor, node: toType(node) })) };
}
