import type { AmendTournament, CreateTournament } from '../../app/tournaments/requests';
import { mutations } from '../mutations';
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

export const TournamentMutations = mutations(
  TournamentType,
  async ({ app, caller }, request: CreateTournament | AmendTournament) =>
    new TournamentType(await app.tournaments.change(caller, request)),
  {
    createTournament: [
      CreateTournamentArgs,
      'Creates a tournament, with its stages and entries. Staff only.',
    ],
    updateTournament: [
      UpdateTournamentArgs,
      'Changes what is given. Stages that have begun, and the rules once any has, must stay as they are. Staff only.',
    ],
    saveEntry: [
      SaveEntryArgs,
      'Adds an entry, or changes or withdraws the one with `entryId`. Staff only.',
    ],
    removeEntry: [
      RemoveEntryArgs,
      'For an entry made by mistake. Refused once it has a started game or a score. Staff only.',
    ],
    assignLanes: [
      AssignLanesArgs,
      'Gives a stage its lanes. Sent again, it redraws the games not yet started. Staff only.',
    ],
    startStageGames: [
      StartStageGamesArgs,
      "Starts the next game, or takes a stopped one up, on each of the stage's pairs that is ready. Staff begin a stage; after that a lane's SCORER may, for its own pair.",
    ],
    enterStageScores: [EnterStageScoresArgs, 'Scores from paper, and rulings. Staff only.'],
    breakTie: [
      BreakTieArgs,
      'Records a roll-off in a complete block, or in a level duel. Staff only.',
    ],
    resetStage: [
      ResetStageArgs,
      'Takes back a stage, or one duel, and all that followed from it. Entered scores and roll-offs are dropped. Its games are stopped, and stay as open play. Staff only.',
    ],
  },
);
