import { Arg, Args, ArgsType, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { MergeRequest } from '../../app/erasure/merge';
import { MAX_PAGE } from '../../app/paging';
import type { PlayerRequest } from '../../app/players/change';
import type { Context } from '../context';
import { SizeOfPage } from '../extensions';
import { Field } from '../fields';
import { KeyedArgs } from '../games/changes/change';
import { mutations } from '../mutations';
import { SearchArgs, searchBy } from '../search.args';
import { PlayerType } from './player.type';

@ArgsType()
class CreatePlayerArgs extends KeyedArgs {
  @Field(() => String, '1 to 60 characters in any script, trimmed, without control characters.')
  readonly name!: string;
}

@ArgsType()
class RenamePlayerArgs extends CreatePlayerArgs {
  @Field(() => ID, 'The player.')
  readonly playerId!: string;
}

@ArgsType()
class SetPlayerPublicArgs {
  @Field(() => ID, 'The player.')
  readonly playerId!: string;

  @Field(() => Boolean, "False ends strangers' subscriptions within five seconds.")
  readonly isPublic!: boolean;
}

@ArgsType()
class MergePlayersArgs extends KeyedArgs {
  @Field(() => ID, 'The player to remove.')
  readonly playerId!: string;

  @Field(() => ID, 'The player to keep, whose name and `isPublic` stay.')
  readonly intoPlayerId!: string;
}

@Resolver()
export class PlayerResolver {
  @Query(() => PlayerType, {
    nullable: true,
    description: 'One player; null if there is none, or they have been erased.',
  })
  async player(
    @Arg('id', () => ID, { description: "The player's id." }) id: string,
    @Ctx() { app, caller }: Context,
  ): Promise<PlayerType | null> {
    await app.privacy.check({ caller, field: 'player', kind: 'player', id });
    return app.players.one(id);
  }

  @Query(() => [PlayerType], { description: 'The players that the caller may read, by name.' })
  @SizeOfPage(MAX_PAGE)
  async players(
    @Args(() => SearchArgs) args: SearchArgs,
    @Ctx() context: Context,
  ): Promise<PlayerType[]> {
    return context.app.players.search(await searchBy(context, 'players', 'player', args));
  }

  @Mutation(() => Int, {
    description:
      'Forgets who a player was, for good, in every game and league, with their passes and the names of their teams, entries and Baker cards that hold theirs. Returns how many games it changed. For staff, and for their own pass unless they are in a competition that is not over.',
  })
  erasePlayer(
    @Arg('playerId', () => ID, { description: 'The player.' }) playerId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<number> {
    return app.erasures.erasePlayer(caller, { kind: 'erasePlayer', playerId });
  }
}

export const PlayerMutations = mutations(
  PlayerType,
  async ({ app, caller }, request: PlayerRequest | MergeRequest) => {
    if (request.kind !== 'mergePlayers') return app.players.change(caller, request);
    await app.erasures.mergePlayers(caller, request);
    return app.players.existing(request.intoPlayerId);
  },
  {
    createPlayer: [
      CreatePlayerArgs,
      'Adds a player. Staff may, and a SCORER 50 times in a visit or, without one, a day.',
    ],
    renamePlayer: [
      RenamePlayerArgs,
      "Renames a player. A league's or a tournament's cards follow until they have left their lane, and other games keep the old name. For staff, and for their own pass unless they are in a competition that is not over.",
    ],
    setPlayerPublic: [
      SetPlayerPublicArgs,
      "Lets anyone read a player's record, which shows who they bowled with, or stops that. Staff, or that player's pass.",
    ],
    mergePlayers: [
      MergePlayersArgs,
      'Gives all that `playerId` has to `intoPlayerId`, passes included, and removes the first. Refused where both are in one game or league. Staff only.',
    ],
  },
);
