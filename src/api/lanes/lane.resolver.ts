import weakMemoize from '@emotion/weak-memoize';
import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  Info,
  Int,
  Mutation,
  Query,
  Resolver,
} from 'type-graphql';
import type { Game } from '../../game/game';
import { KeyedArgs } from '../games/changes/change';
import type { Context } from '../context';
import { Kept, Size } from '../extensions';
import { selects } from '../selection';
import { LaneType, toLaneType } from './lane.type';

@ArgsType()
class ClearLaneArgs extends KeyedArgs {
  @Field(() => Int, { description: '1 to 999.' })
  readonly lane!: number;
}

/** A lane's game names that lane. */
const laneOf = weakMemoize((game: Game) =>
  toLaneType({ number: game.event.laneNumber ?? 0, game }),
);

@Resolver()
export class LaneResolver {
  @Query(() => LaneType, { description: 'One lane. Lanes need no setting up.' })
  @Kept()
  async lane(
    @Arg('number', () => Int, { description: '1 to 999.' }) number: number,
    @Ctx() { center }: Context,
  ): Promise<LaneType> {
    const view = await center.lanes.one(number);
    return view.game?.event.laneNumber === number ? laneOf(view.game) : toLaneType(view);
  }

  @Query(() => [LaneType], { description: 'Every lane that has a game, by number.' })
  @Size(100)
  async lanes(@Ctx() { center }: Context, @Info() info: GraphQLResolveInfo): Promise<LaneType[]> {
    return (await center.lanes.inUse({ withGames: selects(info, 'game') })).map(toLaneType);
  }

  @Query(() => Int, {
    nullable: true,
    description: 'How many lanes the centre has, as `--lanes` says; null if it is not set.',
  })
  laneCount(@Ctx() { center }: Context): number | undefined {
    return center.lanes.count;
  }

  @Mutation(() => LaneType, {
    description:
      "Takes a game that is over off its lane, as a move would, and ends the visit's tokens. Fine on an empty lane; LANE_BUSY while a game is in progress. Staff only.",
  })
  async clearLane(
    @Args(() => ClearLaneArgs) args: ClearLaneArgs,
    @Ctx() { center, caller }: Context,
  ): Promise<LaneType> {
    return toLaneType(await center.lanes.clear(caller, { kind: 'clearLane', ...args }));
  }
}
