import weakMemoize from '@emotion/weak-memoize';
import { Arg, Ctx, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { MatchRequest } from '../../app/matches/change';
import type { MatchView } from '../../app/matches/views';
import type { Context } from '../context';
import { Kept } from '../extensions';
import { following } from '../following';
import { mutations } from '../mutations';
import {
  EnterScoresArgs,
  ForfeitMatchArgs,
  MatchArgs,
  MoveMatchArgs,
  SetLineupArgs,
  StartMatchArgs,
} from './match.args';
import { MatchType } from './match.type';

const typeOf = weakMemoize((view: MatchView) => new MatchType(view));

@Resolver()
export class MatchResolver {
  @Query(() => MatchType, {
    nullable: true,
    description: 'One match, or null if there is none with this id.',
  })
  @Kept()
  async match(
    @Arg('id', () => ID, { description: "The match's id." }) id: string,
    @Ctx() { app }: Context,
  ): Promise<MatchType | undefined> {
    const view = await app.matches.one(id);
    return view && typeOf(view);
  }

  @Subscription(() => MatchType, {
    description:
      'The match as it is, at once and after every change. Versions never fall, and may be skipped. It completes if the match is replaced or deleted.',
    subscribe: following((args: { matchId: string }, { app }) =>
      app.matches.live.follow(args.matchId),
    ),
  })
  matchUpdated(
    @Root() view: MatchView,
    @Arg('matchId', () => ID, { description: 'An unknown one is NOT_FOUND.' }) _matchId: string,
  ): MatchType {
    return typeOf(view);
  }
}

export const MatchMutations = mutations(
  MatchType,
  async ({ app, caller }, request: MatchRequest) =>
    typeOf(await app.matches.change(caller, request)),
  {
    startMatch: [
      StartMatchArgs,
      "Starts the series' next game for both sides, or takes a stopped one up where it was. Staff may, and a lane's SCORER while the lane's game is one of this match's.",
    ],
    setLineup: [
      SetLineupArgs,
      "Says who fills each of a side's places, from a game on, at any time. Places that it does not change keep their figures. A SCORER may, as for `startMatch`.",
    ],
    enterScores: [
      EnterScoresArgs,
      'Scores from paper, pre-bowls, make-ups and rulings. They take over from a game on the lanes. Staff only.',
    ],
    forfeitMatch: [
      ForfeitMatchArgs,
      'Records that a side has forfeited, which ends its game on the lanes. Staff only.',
    ],
    moveMatch: [
      MoveMatchArgs,
      "Moves a match to another pair, with each side's last game if that is on its lane or in progress. A pair that another match needs that night is LANE_BUSY. Staff only.",
    ],
    resetMatch: [
      MatchArgs,
      'Takes a match back to SCHEDULED. Line-ups, entered scores and forfeits are dropped. Its games are stopped, and become ordinary games. Staff only.',
    ],
  },
);
