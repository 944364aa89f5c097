import { Arg, Args, ArgsType, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { MAX_PAGE } from '../../center/read/pages';
import { KeyedArgs } from '../changes/change';
import type { Context } from '../context';
import { SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';
import { SearchArgs } from '../search.args';
import { PlayerStatsType } from './player-stats.type';
import { PlayerType } from './player.type';

@ArgsType()
class PlayerStatsArgs {
  @Always(() => ID, 'The player. An unknown or erased one is NOT_FOUND.')
  readonly playerId!: string;

  @Maybe(() => Date, 'Only cards finished at or after this time.')
  readonly since?: Date | null;

  @Maybe(() => Date, 'Only cards finished before this time.')
  readonly until?: Date | null;
}

@ArgsType()
class CreatePlayerArgs extends KeyedArgs {
  @Always(() => String, '1 to 60 characters in any script, trimmed, without control characters.')
  readonly name!: string;
}

@ArgsType()
class RenamePlayerArgs extends CreatePlayerArgs {
  @Always(() => ID, 'The player.')
  readonly playerId!: string;
}

@Resolver()
export class PlayerResolver {
  @Query(() => PlayerType, {
    nullable: true,
    description: 'One player; null if there is none, or they have been erased.',
  })
  player(
    @Arg('id', () => ID, { description: "The player's id." }) id: string,
    @Ctx() { center }: Context,
  ): Promise<PlayerType | null> {
    return center.read.people.player(id);
  }

  @Query(() => [PlayerType], { description: 'Players, by name.' })
  @SizeOfPage(MAX_PAGE)
  players(
    @Args(() => SearchArgs) args: SearchArgs,
    @Ctx() { center }: Context,
  ): Promise<PlayerType[]> {
    return center.read.people.players(args);
  }

  @Query(() => PlayerStatsType, {
    description: "A player's statistics, which follow corrections and undo.",
  })
  async playerStats(
    @Args(() => PlayerStatsArgs) { playerId, since, until }: PlayerStatsArgs,
    @Ctx() { center }: Context,
  ): Promise<PlayerStatsType> {
    const id = ['stats', playerId, since?.getTime(), until?.getTime()].join(':');
    return new PlayerStatsType(id, await center.read.people.stats(playerId, { since, until }));
  }

  @Mutation(() => PlayerType, { description: 'Adds a player. Staff and any SCORER may.' })
  createPlayer(
    @Args(() => CreatePlayerArgs) args: CreatePlayerArgs,
    @Ctx() { center, caller }: Context,
  ): Promise<PlayerType> {
    return center.change.player(caller, { kind: 'createPlayer', ...args });
  }

  @Mutation(() => PlayerType, {
    description: 'Renames a player. Games already started keep the old name. Staff only.',
  })
  renamePlayer(
    @Args(() => RenamePlayerArgs) args: RenamePlayerArgs,
    @Ctx() { center, caller }: Context,
  ): Promise<PlayerType> {
    return center.change.player(caller, { kind: 'renamePlayer', ...args });
  }

  @Mutation(() => Int, {
    description:
      'Forgets who a player was, for good, in every game and league. Returns how many games it changed. If it fails, send it again. Staff only.',
  })
  erasePlayer(
    @Arg('playerId', () => ID, { description: 'The player.' }) playerId: string,
    @Ctx() { center, caller }: Context,
  ): Promise<number> {
    return center.change.erasePlayer(caller, { kind: 'erasePlayer', playerId });
  }
}
