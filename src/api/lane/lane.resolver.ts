import { Arg, Ctx, Int, Query, Resolver } from 'type-graphql';
import type { Context } from '../context';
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
  async lanes(@Ctx() { center }: Context): Promise<LaneType[]> {
    return (await center.read.lanes()).map(toLaneType);
  }
}
