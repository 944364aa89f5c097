import { pairOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import { nextToStart, type StartInput } from '../../tournament/changes/ready';
import { startOnPairs } from '../../tournament/changes/start';
import { pairsOf } from '../../tournament/lanes/moves';
import type { NextOnPair } from '../../tournament/lanes/starts';
import { someNamesOf } from '../../tournament/names';
import { gameIdsOf, hasBegun, stageOf, type Tournament } from '../../tournament/tournament';
import type { Token } from '../access/caller';
import { ownsLane } from '../commit/ownership';
import { hasOtherParty, startOnPair, stopAbandoned } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId } from '../ids';
import type { TournamentView } from '../tournament-loader';
import { bringGamesInStep } from './in-step';
import type { TournamentLocks } from './lock';

export async function startGames(
  work: UnitOfWork,
  locks: TournamentLocks,
  found: TournamentView,
  input: StartInput,
): Promise<Tournament> {
  const gameIds = gameIdsOf(found.tournament);
  if (input.lane == null) locks.needs(pairsOf(stageOf(found.tournament, input.stage).squads), []);
  await stopAbandoned(work, work.locks.abandoned, gameIds);
  // A correction may have decided a best-of, whose spare game must not hold its pair.
  await bringGamesInStep(work, locks, found);
  const view = (work.made.length > 0 && (await work.readTournament(found.head.id))) || found;

  const next = nextToStart(view, input, view.players);
  locks.needs(
    next.map(({ pair }) => pair),
    [],
  );
  const reasons = next.map((each) => whyNotReady(work, view, each));
  const ready = next.filter((_, index) => !reasons[index]);
  if (ready.length === 0) throw new Refusal('LANE_BUSY', `No pair is ready. ${reasons[0]}`);

  const { players } = view;
  const { tournament, pairs } = startOnPairs(view.tournament, input.stage, ready, {
    players,
    newId,
  });
  const stoppedIds = pairs
    .flatMap(({ starts }) => starts.map(({ gameId }) => gameId))
    .filter((id) => view.summaries.has(id));
  locks.needs([], stoppedIds);
  for (const { pair, startId, starts } of pairs)
    await startOnPair(work, { pair, linkId: startId, gameIds }, starts, locks.games);
  return tournament;
}

/** A stopped game may be taken up beside the game that it started with. */
function whyNotReady(
  { locks }: UnitOfWork,
  { summaries, players }: TournamentView,
  { pair, startId, awaited, bookings }: NextOnPair,
): string | undefined {
  const busy = [pair, pair + 1].find((lane) => {
    const head = locks.lane(lane);
    if (head?.state !== 'IN_PROGRESS' || locks.abandoned.has(lane)) return false;
    const isBeside = startId !== undefined && summaries.get(head.gameId)?.startId === startId;
    return !isBeside || bookings.some((each) => each.lane === lane);
  });
  if (busy) return `Lane ${busy} has a game in progress.`;
  if (awaited.length > 0)
    return `Lanes ${pair} and ${pair + 1} are waiting for ${someNamesOf(awaited, players)}.`;
  return undefined;
}

/**
 * Once staff have begun a stage, a lane's scorer may start the games of its own pair. A guest link
 * may only if its party has bowled in this tournament, and in nothing else.
 */
export function mayStart(
  work: UnitOfWork,
  { tournament }: TournamentView,
  { stage, lane }: StartInput,
  token: Token,
): boolean {
  const begun = tournament.stages[stage - 1];
  if (lane == null || !begun || !hasBegun(begun)) return false;
  const isOurParty = (on: number): boolean =>
    (work.locks.occupancy(on).visit?.gameIds.length ?? 0) > 0 &&
    !hasOtherParty(work, gameIdsOf(tournament), on);
  return [pairOf(lane), pairOf(lane) + 1].some(
    (each) => ownsLane(work, token, each) && (!token.visitId || isOurParty(each)),
  );
}
