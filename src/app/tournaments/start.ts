import type { Thrower } from '../../game/baker';
import type { NewThrower } from '../../game/event';
import { findBowler } from '../../game/game';
import { pairOf } from '../../game/lane';
import { asRefusal, attempt, Refusal } from '../../refusal/refusal';
import { nextToStart, type StartInput } from '../../tournament/changes/ready';
import { startOnPairs } from '../../tournament/changes/start';
import { bowlerIdOf } from '../../tournament/entry-game';
import { pairsOf } from '../../tournament/lanes/moves';
import type { NextOnPair } from '../../tournament/lanes/starts';
import { someNamesOf } from '../../tournament/names';
import {
  gameIdsOf,
  hasBegun,
  lastBakerGameOf,
  stageOf,
  type Tournament,
} from '../../tournament/tournament';
import type { Token } from '../access/caller';
import { checkInService } from '../commit/lane-rules';
import { checkNotAnotherPartys, isFromCounter, ownsLane } from '../commit/ownership';
import { hasOtherParty, startOnPair, stopAbandoned, whyHeld } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId } from '../ids';
import { lockPlayers } from '../players/change';
import type { TournamentView } from '../tournament-loader';
import { bringGamesInStep } from './in-step';

/** Rolls wait for a transaction, so a start on more than 24 lanes takes several. */
const PAIRS_AT_ONCE = 12;

/** `only` are the pairs that an earlier transaction has left. One that is no longer ready is passed over. */
export async function startGames(
  work: UnitOfWork,
  found: TournamentView,
  input: StartInput,
  only?: readonly number[],
): Promise<{ tournament: Tournament; pairsLeft: number[] }> {
  const gameIds = gameIdsOf(found.tournament);
  if (input.lane == null && !only)
    work.locks.needs({ lanes: pairsOf(stageOf(found.tournament, input.stage).squads) });
  await stopAbandoned(work, work.locks.abandoned, gameIds);
  // A correction may have decided a best-of, whose spare game must not hold its pair.
  await bringGamesInStep(work, found);
  const view = (work.made.length > 0 && (await work.readTournament(found.head.id))) || found;
  const { players } = view;
  const all = attempt(() => nextToStart(view, input, players));
  if (all instanceof Refusal && !only) throw all;
  const next = all instanceof Refusal ? [] : all.filter(({ pair }) => only?.includes(pair) ?? true);
  work.locks.needs({ lanes: next.map(({ pair }) => pair) });
  const ready: NextOnPair[] = [];
  let reason: Refusal | undefined;
  while (next[0] && ready.length < PAIRS_AT_ONCE) {
    const why = await whyNotReady(work, view, next[0]).then(
      (words) => (words === undefined ? words : new Refusal('LANE_BUSY', words)),
      asRefusal,
    );
    if (!why) ready.push(next[0]);
    if (why && (!reason || why.code !== 'LANE_BUSY')) reason = why;
    next.shift();
  }
  if (ready.length === 0 && !only)
    throw new Refusal(reason?.code ?? 'LANE_BUSY', `No pair is ready. ${reason?.message}`);

  const throwers = await lastThrowersOf(work, view, ready);
  const { tournament, pairs } = startOnPairs(view.tournament, input.stage, ready, {
    players,
    newId,
    throwers,
  });
  const stoppedIds = pairs
    .flatMap(({ starts }) => starts.map(({ gameId }) => gameId))
    .filter((id) => view.summaries.has(id));
  const stopped = work.locks.needs({ gameIds: stoppedIds });
  for (const { pair, startId, starts } of pairs)
    await startOnPair(work, { pair, startId, gameIds }, starts, stopped);
  return { tournament, pairsLeft: next.map(({ pair }) => pair) };
}

/** By entry: who threw at the end of its last Baker game, under the names that they have now. */
async function lastThrowersOf(
  work: UnitOfWork,
  { tournament }: TournamentView,
  ready: readonly NextOnPair[],
): Promise<Map<string, Omit<NewThrower, 'id'>[]>> {
  const rotations = new Map<string, readonly Thrower[]>();
  for (const { series } of ready.flatMap(({ bookings }) => bookings)) {
    const last = lastBakerGameOf(tournament, series.entry);
    const game = last?.onLane && (await work.locks.readGame(last.onLane.gameId));
    const baker = game && findBowler(game, bowlerIdOf(last, 0))?.baker;
    if (baker) rotations.set(series.entry.id, baker.rotation);
  }
  const ids = [...rotations.values()].flat().map(({ playerId }) => playerId);
  const players = await lockPlayers(work, ids, () => true);
  const asNow = ({ name, playerId }: Thrower): Omit<NewThrower, 'id'> => {
    const player = players.get(playerId ?? '');
    return { name: player?.name ?? name, playerId: player?.isErased ? null : playerId };
  };
  return new Map([...rotations].map(([id, rotation]) => [id, rotation.map(asNow)]));
}

/** A stopped game may be taken up beside the game that it started with. */
async function whyNotReady(
  work: UnitOfWork,
  { tournament, summaries, players }: TournamentView,
  { pair, startId, awaited, bookings }: NextOnPair,
): Promise<string | undefined> {
  const { locks } = work;
  for (const lane of [pair, pair + 1]) {
    checkInService(work, lane);
    await checkNotAnotherPartys(work, lane);
  }
  const busy = [pair, pair + 1].find((lane) => {
    const head = locks.lane(lane);
    if (head?.state !== 'IN_PROGRESS' || locks.abandoned.has(lane)) return false;
    const isBeside = startId !== undefined && summaries.get(head.gameId)?.startId === startId;
    return !isBeside || bookings.some((each) => each.lane === lane);
  });
  if (busy) return `Lane ${busy} has a game in progress.`;
  const held = await whyHeld(work, pair, [tournament.id]);
  if (held) return held.message;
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
  if (lane == null || !begun || !hasBegun(begun) || isFromCounter(token)) return false;
  const isOurParty = (on: number): boolean =>
    (work.locks.occupancy(on).visit?.gameIds.length ?? 0) > 0 &&
    !hasOtherParty(work, gameIdsOf(tournament), on);
  return [pairOf(lane), pairOf(lane) + 1].some(
    (each) => ownsLane(work, token, each) && (!token.visitId || isOurParty(each)),
  );
}
