import { isDeepStrictEqual } from 'node:util';
import { checkLane } from '../../game/checks';
import { withLanes } from '../../tournament/changes/assign-lanes';
import { withRollOff } from '../../tournament/changes/break-tie';
import { withScores } from '../../tournament/changes/enter-scores';
import { checkEntryCount, withoutEntry } from '../../tournament/changes/entries';
import type { StartInput } from '../../tournament/changes/ready';
import { withoutDuel, withoutStage } from '../../tournament/changes/reset';
import { checkFitsRules, emptyTournament, withSettings } from '../../tournament/changes/settings';
import { pairsOf } from '../../tournament/lanes/moves';
import { resultsOf } from '../../tournament/results';
import { hasBegun, stageOf, type Tournament } from '../../tournament/tournament';
import type { Result, Step, UseCase } from '../commit/commit';
import { checkLaneExists } from '../commit/lane-rules';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { revokeTokensOf } from '../commit/visits';
import { newId, noSuch } from '../ids';
import { COMPETITIONS, pauseForRolls } from '../queues';
import type { TournamentView } from '../tournament-loader';
import { admitEntries, saveEntry } from './entries';
import { bringGamesInStep } from './in-step';
import type { AmendTournament, CreateTournament } from './requests';
import { lockTournament, saveTournament, TOURNAMENTS, type TournamentState } from './save';
import { mayStart, startGames } from './start';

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
      await save(work, TOURNAMENTS, undefined, {
        ...resultsOf(tournament, new Map()),
        players: new Map(),
      });
      return { id };
    },
  };
}

export function amendTournament(request: AmendTournament): UseCase<TournamentView | undefined> {
  const { tournamentId: id } = request;
  const isStart = request.kind === 'startStageGames';
  return {
    ...onTournament(id, isStart && request.lane != null ? [checkLane(request.lane)] : []),
    request,
    isOwn: (work, view, token) =>
      token.tournamentId === id ||
      (isStart && view !== undefined && mayStart(work, view, request, token)),
    async apply(work, view) {
      if (!view) throw noSuch('tournament', id);
      if (isStart) return start(work, view, request);
      return finish(work, await saveTournament(work, view, await amend(work, view, request)));
    },
  };
}

/** Goes on with the games that a change has left. */
export function catchUpStep({ id }: { id: string }): Step<TournamentView | undefined> {
  return { ...onTournament(id), apply: async (work, view) => (view ? finish(work, view) : { id }) };
}

export function startStep(from: {
  id: string;
  stage: number;
  pairs: number[];
}): Step<TournamentView | undefined> {
  const { id, stage, pairs } = from;
  return {
    ...onTournament(id, pairs),
    apply: async (work, view) => (view ? start(work, view, { stage }, pairs) : { id }),
  };
}

async function start(
  work: UnitOfWork,
  view: TournamentView,
  input: StartInput,
  only?: number[],
): Promise<Result> {
  const { tournament, pairsLeft } = await startGames(work, view, input, only);
  const saved = await saveTournament(work, view, tournament);
  const from = { id: tournament.id, stage: input.stage, pairs: pairsLeft };
  return pairsLeft.length > 0
    ? { id: from.id, rest: { step: 'start', from } }
    : finish(work, saved);
}

function onTournament(
  id: string,
  lanes?: number[],
): Omit<Step<TournamentView | undefined>, 'apply'> {
  return {
    target: COMPETITIONS,
    prepare: ({ tournaments }) => tournaments.one(id).then(pauseForRolls),
    lock: (work) => work.locks.take({ lanes }).then(() => lockTournament(work, id)),
  };
}

/** Brings games into step. A tournament is deleted only once the last of them has left it. */
async function finish(work: UnitOfWork, saved: TournamentState): Promise<Result> {
  const { id } = saved.tournament;
  const isDeletion = work.request.kind === 'deleteTournament';
  // Games may have been started since its first transaction.
  const state =
    isDeletion && saved.tournament.stages.some(hasBegun)
      ? await saveTournament(work, saved, withoutStage(saved.tournament, 1))
      : saved;
  if (await bringGamesInStep(work, state)) return { id, rest: { step: 'catchUp', from: { id } } };
  if (isDeletion) await save(work, TOURNAMENTS, state, undefined);
  if (isDeletion) await revokeTokensOf(work, id);
  return { id };
}

async function amend(
  work: UnitOfWork,
  view: TournamentView,
  request: Exclude<AmendTournament, { kind: 'startStageGames' }>,
): Promise<Tournament> {
  const { tournament, players } = view;
  switch (request.kind) {
    case 'updateTournament': {
      const changed = withSettings(tournament, request);
      checkFitsRules(changed, players);
      const settingsVersion = (tournament.settingsVersion ?? 1) + 1;
      return isDeepStrictEqual(changed, tournament) ? tournament : { ...changed, settingsVersion };
    }
    case 'saveEntry':
      return saveEntry(work, view, request);
    case 'removeEntry':
      return withoutEntry(tournament, request.entryId, players);
    case 'assignLanes': {
      const closed = (await work.transaction.wholeLanes()).filter(
        ({ machine }) => machine.outOfOrder,
      );
      const skipLanes = [...(request.skipLanes ?? []), ...closed.map(({ number }) => number)];
      const changed = withLanes(view, { ...request, skipLanes }, players);
      checkLaneExists(work, Math.max(...pairsOf(stageOf(changed, request.stage).squads)) + 1);
      return changed;
    }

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
