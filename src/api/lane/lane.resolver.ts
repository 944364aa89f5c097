import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, Info, Int, Query, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Size } from '../extensions';
import { selects } from '../selection';
import { LaneType, toLaneType } from './lane.type';

@Resolver()
export class LaneResolver {
  @Query(() => LaneType, { description: 'One lane. Lanes need no setting up.' })
  async lane(
    @Arg('number', () => Int, { description: '1 to 999.' }) number: number,
    @Ctx() { center }: Context,
  ): Promise<LaneType> {
    return toLaneType(await center.read.lane(number));
  }

  @Query(() => [LaneType], { description: 'Every lane that has a game, by number.' })
  @Size(100)
  async lanes(@Ctx() { center }: Context, @Info() info: GraphQLResolveInfo): Promise<LaneType[]> {
    return (await center.read.lanes({ withGames: selects(info, 'game') })).map(toLaneType);
  }
}
