import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { AmendTournament } from '../../app/tournaments/requests';
import type { Context } from '../context';
import {
  AssignLanesArgs,
  BreakTieArgs,
  CreateTournamentArgs,
  EnterStageScoresArgs,
  RemoveEntryArgs,
  ResetStageArgs,
  SaveEntryArgs,
  StartStageGamesArgs,
  UpdateTournamentArgs,
} from './tournament.args';
import { TournamentType } from './tournament.type';

@Resolver()
export class TournamentChangesResolver {
  @Mutation(() => TournamentType, {
    description: 'Creates a tournament, with its stages and entries. Staff only.',
  })
  async createTournament(
    @Args(() => CreateTournamentArgs) args: CreateTournamentArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<TournamentType> {
    return new TournamentType(
      await app.tournaments.create(caller, { kind: 'createTournament', ...args }),
    );
  }

  @Mutation(() => TournamentType, {
    description:
      'Changes what is given. Stages that have begun, and the rules once any has, must stay as they are. Staff only.',
  })
  updateTournament(
    @Args(() => UpdateTournamentArgs) args: UpdateTournamentArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'updateTournament', ...args });
  }

  @Mutation(() => TournamentType, {
    description: 'Adds an entry, or changes or withdraws the one with `entryId`. Staff only.',
  })
  saveEntry(
    @Args(() => SaveEntryArgs) args: SaveEntryArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'saveEntry', ...args });
  }

  @Mutation(() => TournamentType, {
    description:
      'For an entry made by mistake. Refused once it has a started game or a score. Staff only.',
  })
  removeEntry(
    @Args(() => RemoveEntryArgs) args: RemoveEntryArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'removeEntry', ...args });
  }

  @Mutation(() => TournamentType, {
    description:
      'Gives a stage its lanes. Sent again, it redraws the games not yet started. Staff only.',
  })
  assignLanes(
    @Args(() => AssignLanesArgs) args: AssignLanesArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'assignLanes', ...args });
  }

  @Mutation(() => TournamentType, {
    description:
      "Starts the next game, or takes a stopped one up, on each of the stage's pairs that is ready. Staff begin a stage; after that a lane's SCORER may, for its own pair.",
  })
  startStageGames(
    @Args(() => StartStageGamesArgs) args: StartStageGamesArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'startStageGames', ...args });
  }

  @Mutation(() => TournamentType, { description: 'Scores from paper, and rulings. Staff only.' })
  enterStageScores(
    @Args(() => EnterStageScoresArgs) args: EnterStageScoresArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'enterStageScores', ...args });
  }

  @Mutation(() => TournamentType, {
    description: 'Records a roll-off in a complete block, or in a level duel. Staff only.',
  })
  breakTie(
    @Args(() => BreakTieArgs) args: BreakTieArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'breakTie', ...args });
  }

  @Mutation(() => TournamentType, {
    description:
      'Takes back a stage, or one duel, and all that followed from it. Entered scores and roll-offs are dropped. Its games are stopped, and stay as open play. Staff only.',
  })
  resetStage(
    @Args(() => ResetStageArgs) args: ResetStageArgs,
    @Ctx() context: Context,
  ): Promise<TournamentType> {
    return amend(context, { kind: 'resetStage', ...args });
  }

  @Mutation(() => Boolean, {
    description:
      'Deletes a tournament, and returns whether there was one. Its games are stopped, and stay as open play. Staff only.',
  })
  deleteTournament(
    @Arg('tournamentId', () => ID, { description: 'The tournament.' }) tournamentId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.tournaments.delete(caller, tournamentId);
  }
}

async function amend({ app, caller }: Context, request: AmendTournament): Promise<TournamentType> {
  return new TournamentType(await app.tournaments.amend(caller, request));
}
