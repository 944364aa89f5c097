import { type Game, isInProgress } from '../../game/game';
import { pairOf } from '../../game/lane';
import { isOccupied } from '../../game/visit';
import type { Start } from '../../match/start';
import { Refusal } from '../../refusal/refusal';
import { appendTo, isOnALane, startGame, takeGameOff, takeLane } from './append';
import { checkInService } from './lane-rules';
import { checkNotAnotherPartys, isAnotherPartys } from './ownership';
import type { UnitOfWork } from './unit-of-work';
import { checkNoOtherParty, endVisit, moveOccupancy } from './visits';

// Starting and moving the games of a pair of lanes, for a match or for a stage. The lanes must be locked.

/** Who has a pair. */
export interface PairHolder {
  /** The odd lane. */
  readonly pair: number;
  /** That of its games on the pair. */
  readonly startId: string;
  /** All the games of its match or its tournament. A party that has had any other is somebody else. */
  readonly gameIds: readonly string[];
}

/** A game that was left when the power failed is stopped, so that it is the one to be taken up. */
export async function stopAbandoned(
  work: UnitOfWork,
  lanes: Iterable<number>,
  gameIds: readonly string[],
): Promise<void> {
  const { locks } = work;
  for (const lane of [...lanes].filter((each) => locks.abandoned.has(each)))
    if (gameIds.includes(locks.gameIdOn(lane) ?? '')) await takeLane(work, lane);
}

/** `stopped` must have each game that is to be taken up again. */
export async function startOnPair(
  work: UnitOfWork,
  holder: PairHolder,
  starts: readonly Start[],
  stopped: readonly Game[],
): Promise<void> {
  for (const lane of [holder.pair, holder.pair + 1]) {
    const isStarting = starts.some((start) => start.lane === lane);
    if (isStarting) checkInService(work, lane);
    const hasOldSheet = await hasEarlierSheet(work, holder, lane);
    if (hasOldSheet || isStarting) await checkNotAnotherPartys(work, lane);
    if (hasOldSheet && !isStarting) await takeGameOff(work, lane);
    // A party that was here before must not get a hand in these games.
    if ((hasOldSheet || isStarting) && hasOtherParty(work, holder.gameIds, lane))
      await endVisit(work, lane, { isPractice: work.locks.occupancy(lane).isPractice });
  }
  for (const { gameId, change, lane } of starts) {
    let [game] = latestOf(
      work,
      stopped.filter(({ id }) => id === gameId),
    );
    // It leaves its old lane first, as a move would bring along whoever has that lane now.
    if (game && isOnALane(work, game) && game.event.laneNumber !== lane)
      game = await appendTo(work, game, { kind: 'LANE_CLEARED' });
    await (game ? appendTo(work, game, change) : startGame(work, gameId, change, lane));
  }
}

/** These games as the change has left them so far, with any of `alsoIds` that it has made. */
export function latestOf(
  { made }: UnitOfWork,
  games: readonly Game[],
  alsoIds: readonly string[] = [],
): Game[] {
  const ids = [...games.map(({ id }) => id), ...alsoIds];
  const versions = [...games, ...made.filter(({ id }) => ids.includes(id))];
  return [...new Map(versions.map((game) => [game.id, game])).values()];
}

/** Whether a lane shows a game of some other match or start, which nobody is bowling. */
async function hasEarlierSheet(
  { locks }: UnitOfWork,
  { startId }: PairHolder,
  lane: number,
): Promise<boolean> {
  const game = await locks.gameOn(lane);
  if (!game?.competition || game.competition.startId === startId) return false;
  return !isInProgress(game) || locks.abandoned.has(lane);
}

/** One lane of a pair that is to move, and the holder's latest game there. */
export interface LaneMove {
  readonly from: number;
  readonly to: number;
  readonly game: Game | undefined;
}

/** `isDue` says that the holder is the next to bowl on its pair, so that whoever waits there is its own. */
export async function moveOffPair(
  work: UnitOfWork,
  { ownerId, gameIds }: Pick<PairHolder, 'gameIds'> & { readonly ownerId: string },
  moves: readonly LaneMove[],
  isDue: boolean,
): Promise<void> {
  for (const { from, to, game } of moves) {
    if (from !== to) checkInService(work, to);
    const held = isDue && from !== to && (await whyHeld(work, pairOf(to), [ownerId]));
    if (held) throw held;
    if (game && work.locks.gameIdOn(to) === game.id) continue;
    if (game && (work.locks.gameIdOn(from) === game.id || isInProgress(game))) {
      await appendTo(work, game, { kind: 'GAME_MOVED', lane: to });
    } else if (isDue && from !== to) {
      checkNoOtherParty(work, to);
      if (!isOccupied(work.locks.occupancy(from)) || hasOtherParty(work, gameIds, from)) continue;
      if (await isAnotherPartys(work, from)) continue;
      await takeLane(work, to);
      await moveOccupancy(work, from, to);
    }
  }
}

/**
 * Between games a pair looks free, but is held until its match or its stage is over, its lanes are
 * cleared or it is abandoned. `ownIds` name the match, the league or the tournament that is asking.
 */
export async function whyHeld(
  work: UnitOfWork,
  pair: number,
  ownIds: readonly string[],
): Promise<Refusal | undefined> {
  for (const lane of [pair, pair + 1].filter((number) => !work.locks.abandoned.has(number))) {
    const game = await work.locks.gameOn(lane);
    const holder = game && (await work.competitionOf(game)?.holderOf(work, game, pair));
    if (holder && !holder.ids.some((id) => ownIds.includes(id)))
      return pairIsNeeded(
        pair,
        `${holder.words}, which is not over. If it has gone home, clear its lanes`,
      );
  }
  return undefined;
}

export function pairIsNeeded(pair: number, byWhat: string): Refusal {
  return new Refusal('LANE_BUSY', `Lanes ${pair} and ${pair + 1} are needed for ${byWhat}.`);
}

/** Whether the lane's visit has had any game but these. */
export function hasOtherParty(
  { locks }: UnitOfWork,
  gameIds: readonly string[],
  lane: number,
): boolean {
  return locks.occupancy(lane).visit?.gameIds.some((id) => !gameIds.includes(id)) ?? false;
}
