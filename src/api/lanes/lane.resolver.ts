import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, Info, Int, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { LaneRequest } from '../../app/lanes/change';
import type { LaneView } from '../../app/lanes/views';
import type { PairView } from '../../app/pairs';
import { checkLane } from '../../game/checks';
import type { Context } from '../context';
import { Kept, Size } from '../extensions';
import { following } from '../following';
import { mutations } from '../mutations';
import { selects } from '../selection';
import {
  CallDeskArgs,
  LaneArgs,
  LaneUpdatedArgs,
  MoveVisitArgs,
  OpenLaneArgs,
  PairArgs,
  SetAllowanceArgs,
  SetOutOfOrderArgs,
  SetPracticeArgs,
} from './lane.args';
import { LaneType, toLaneType } from './lane.type';
import { PairType, toPairType } from './pair.type';

@Resolver()
export class LaneResolver {
  @Query(() => LaneType, { description: 'One lane. Lanes need no setting up.' })
  @Kept()
  async lane(
    @Arg('number', () => Int, { description: '1 to 999.' }) number: number,
    @Ctx() { app }: Context,
  ): Promise<LaneType> {
    return toLaneType(await app.lanes.one(number));
  }

  @Query(() => [LaneType], {
    description:
      'Every lane that has a game, a visit, practice, a call or equipment, or is out of order, by number.',
  })
  @Size(100)
  async lanes(@Ctx() { app }: Context, @Info() info: GraphQLResolveInfo): Promise<LaneType[]> {
    if (selects(info, (name) => !['id', 'number', '__typename'].includes(name)))
      return (await app.lanes.inUse()).map(toLaneType);
    return (await app.lanes.numbersInUse()).map((lane) => new LaneType(lane));
  }

  @Subscription(() => LaneType, {
    description:
      'The newest state of one lane, at once even if it has never had a game; without `number`, of each lane in use. States in between may be skipped.',
    subscribe: following((args: LaneUpdatedArgs, { app }) => app.lanes.follow(args.number)),
  })
  @Size(({ number }: LaneUpdatedArgs) => (number == null ? 100 : 1))
  laneUpdated(
    @Root() view: LaneView,
    @Args(() => LaneUpdatedArgs) _args: LaneUpdatedArgs,
  ): LaneType {
    return toLaneType(view);
  }

  @Subscription(() => PairType, {
    description:
      'All that a screen at one lane shows, in open play, a match or a tournament: at once, and then its newest state. States in between may be skipped.',
    subscribe: following(({ lane }: PairArgs, { app }) =>
      app.pairs.follow(String(checkLane(lane))),
    ),
  })
  pairUpdated(@Root() view: PairView, @Args(() => PairArgs) _args: PairArgs): PairType {
    return toPairType(view);
  }
}

export const LaneMutations = mutations(
  LaneType,
  async ({ app, caller }, request: LaneRequest) =>
    toLaneType(await app.lanes.change(caller, request)),
  {
    openLane: [
      OpenLaneArgs,
      'Gives a lane to a new party: ends its earlier visit, takes a finished game off it, and starts a visit. LANE_BUSY while a game is in progress. Staff, or a COUNTER.',
    ],
    moveVisit: [
      MoveVisitArgs,
      "Moves a lane's visit, with its game if it has one, and answers with the new lane. Its links go on working. Staff, or a COUNTER.",
    ],
    setPractice: [
      SetPracticeArgs,
      "While it is on, `rollBall(lane:)` is refused with PRACTICE. A ball by `gameId` ends it. Staff, or the lane's scorer.",
    ],
    setAllowance: [
      SetAllowanceArgs,
      "Totals for the whole visit, from its opening. Left out is unchanged, and null is no limit. Once either is spent, the party's link and the lane's tablet start no more open play: LANE_CLOSED. Staff, or a COUNTER.",
    ],
    callDesk: [
      CallDeskArgs,
      'A lane has one call, which keeps its first time. For whoever may score the lane.',
    ],
    endCall: [PairArgs, 'Fine on a lane with no call. For staff, and whoever may score the lane.'],
    resetPins: [
      LaneArgs,
      'Asks for ten fresh pins, and changes no score. Within 15 seconds of the last it does nothing. LANE_CLOSED on a lane that needs no power. For whoever may score the lane.',
    ],
    setOutOfOrder: [
      SetOutOfOrderArgs,
      'Takes a lane out of service, or without a reason puts it back. Whatever would bring a party or a game to it is then LANE_CLOSED. This is no lock-out. Staff, or a COUNTER.',
    ],
    clearLane: [
      LaneArgs,
      'Takes a game that is over off its lane, as a move would, and ends its visit and practice. Fine on an empty lane; LANE_BUSY while a game is in progress. Staff, or a COUNTER.',
    ],
  },
);
