import { checkLane } from '../../game/checks';
import { withLanes } from '../../tournament/changes/assign-lanes';
import { withRollOff } from '../../tournament/changes/break-tie';
import { withScores } from '../../tournament/changes/enter-scores';
import { checkEntryCount, withoutEntry } from '../../tournament/changes/entries';
import { withoutDuel, withoutStage } from '../../tournament/changes/reset';
import { checkFitsRules, emptyTournament, withSettings } from '../../tournament/changes/settings';
import { pairsOf } from '../../tournament/lanes/moves';
import { resultsOf } from '../../tournament/results';
import { stageOf, type Tournament } from '../../tournament/tournament';
import type { Result, UseCase } from '../commit/commit';
import { checkLaneExists } from '../commit/lane-rules';
import { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId, noSuch } from '../ids';
import { COMPETITIONS } from '../queues';
import type { TournamentView } from '../tournament-loader';
import { admitEntries, saveEntry } from './entries';
import { bringGamesInStep } from './in-step';
import { lockTournament } from './lock';
import type { AmendTournament, CreateTournament } from './requests';
import { saveTournament } from './save';
import { mayStart, startGames } from './start';

export interface Amended extends Result {
  /** Some finished games have yet to be brought into step. */
  readonly hasGamesLeft?: boolean;
}

type Amending = UseCase<TournamentView | undefined, Amended>;

export function createTournament(request: CreateTournament): UseCase {
  const id = newId();
  checkEntryCount(request.entries.length);
  return {
    request,
    target: COMPETITIONS,
    lock: () => Promise.resolve({}),
    async apply(work) {
      const empty = withSettings(emptyTournament(id), request);
      const entries = request.entries.map((entry) => ({ ...entry, id: newId() }));
      const tournament = await admitEntries(work, empty, new Map(), entries);
      await saveTournament(work, resultsOf(tournament, new Map()), new Map());
      return { id };
    },
  };
}

export function amendTournament(request: AmendTournament): Amending {
  const id = request.tournamentId;
  const isStart = request.kind === 'startStageGames';
  const plan = new LockPlan().expect(
    isStart && request.lane != null ? [checkLane(request.lane)] : [],
  );
  return {
    request,
    target: COMPETITIONS,
    lock: (work) => lockTournament(work, plan, id),
    isOwn: (work, view, token) =>
      isStart && view !== undefined && mayStart(work, view, request, token),
    async apply(work, view) {
      if (!view) throw noSuch('tournament', id);
      const changed = await amend(work, plan, view, request);
      const summaries =
        work.made.length > 0 ? await work.transaction.summaries(id) : view.summaries;
      const results = resultsOf(changed, summaries);
      const hasGamesLeft = await bringGamesInStep(work, plan, results);
      if (request.kind === 'deleteTournament' && !hasGamesLeft) {
        await work.transaction.deleteTournament(id);
        work.wakeUps.push({ kind: 'tournament', id });
      } else await saveTournament(work, results, view.players);
      return { id, hasGamesLeft };
    },
  };
}

/** Goes on with the games that a change has left. It takes no key, as the change itself has been stored. */
export function catchUpGames({ kind, tournamentId: id }: AmendTournament): Amending {
  const plan = new LockPlan();
  return {
    request: { kind },
    target: COMPETITIONS,
    lock: (work) => lockTournament(work, plan, id),
    apply: async (work, view) => ({
      id,
      hasGamesLeft: view && (await bringGamesInStep(work, plan, view)),
    }),
  };
}

async function amend(
  work: UnitOfWork,
  plan: LockPlan,
  view: TournamentView,
  request: AmendTournament,
): Promise<Tournament> {
  const { tournament, players } = view;
  switch (request.kind) {
    case 'updateTournament': {
      const changed = withSettings(tournament, request);
      checkFitsRules(changed, players);
      return changed;
    }
    case 'saveEntry':
      return saveEntry(work, view, request);
    case 'removeEntry':
      return withoutEntry(tournament, request.entryId, players);
    case 'assignLanes': {
      const changed = withLanes(view, request, players);
      checkLaneExists(work, Math.max(...pairsOf(stageOf(changed, request.stage).squads)) + 1);
      return changed;
    }
    case 'startStageGames':
      return startGames(work, plan, view, request);
    case 'enterStageScores':
      return withScores(view, request, players, Date.now());
    case 'breakTie':
      return withRollOff(view, request, players);
    case 'resetStage':
      return request.duel == null
        ? withoutStage(tournament, request.stage)
        : withoutDuel(view, request.stage, request.duel);
    case 'deleteTournament':
      return withoutStage(tournament, 1);
  }
}
