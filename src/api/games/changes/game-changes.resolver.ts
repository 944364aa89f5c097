import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../context';
import { ScoreUpdate } from '../../scores/update.type';
import { change, GameArgs } from './change';
import { CorrectFrameArgs, CreateGameArgs, MoveGameArgs, RollBallArgs } from './game-changes.args';

@Resolver()
export class GameChangesResolver {
  @Mutation(() => ScoreUpdate, { description: 'Starts a game, on a lane or with none.' })
  createGame(
    @Args(() => CreateGameArgs) args: CreateGameArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'createGame', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description: 'Records a ball. Give `pins`, `standing` or both; a foul needs neither.',
  })
  rollBall(
    @Args(() => RollBallArgs) args: RollBallArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'rollBall', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Replaces the balls of one frame, also after the game is over. Other frames keep their balls.',
  })
  correctFrame(
    @Args(() => CorrectFrameArgs) args: CorrectFrameArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'correctFrame', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Takes back the latest change still in force, passing over moves, clearing, erasure and earlier undos. Repeat to go further back.',
  })
  undo(@Args(() => GameArgs) args: GameArgs, @Ctx() context: Context): Promise<ScoreUpdate> {
    return change(context, { kind: 'undo', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Moves a game in progress to another lane, with its visit, and leaves its old lane empty. Between games, the finished one moves. Staff only.',
  })
  moveGame(
    @Args(() => MoveGameArgs) args: MoveGameArgs,
    @Ctx() context: Context,
  ): Promise<ScoreUpdate> {
    return change(context, { kind: 'moveGame', ...args });
  }

  @Mutation(() => ScoreUpdate, {
    description:
      'Stops a game in progress, keeping its scores, so that its lane can take a new one.',
  })
  stopGame(@Args(() => GameArgs) args: GameArgs, @Ctx() context: Context): Promise<ScoreUpdate> {
    return change(context, { kind: 'stopGame', ...args });
  }
}
