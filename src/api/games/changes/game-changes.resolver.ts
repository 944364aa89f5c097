import { mutations } from '../../mutations';
import { ScoreUpdate } from '../../scores/update.type';
import { change, GameArgs } from './change';
import { CorrectFrameArgs, CreateGameArgs, MoveGameArgs, RollBallArgs } from './game-changes.args';

export const GameMutations = mutations(ScoreUpdate, change, {
  createGame: [CreateGameArgs, 'Starts a game, on a lane or with none.'],
  rollBall: [
    RollBallArgs,
    'Records a ball. Give `pins`, `standing` or both; a foul needs neither.',
  ],
  correctFrame: [
    CorrectFrameArgs,
    'Replaces the balls of one frame, also after the game is over. Other frames keep their balls.',
  ],
  undo: [
    GameArgs,
    'Takes back the latest change still in force, passing over moves, clearing, erasure and earlier undos. Repeat to go further back.',
  ],
  moveGame: [
    MoveGameArgs,
    'Moves a game in progress to another lane, with its visit, and leaves its old lane empty. Between games, the finished one moves. Staff only.',
  ],
  stopGame: [
    GameArgs,
    'Stops a game in progress, keeping its scores, so that its lane can take a new one.',
  ],
});
