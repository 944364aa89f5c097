import { isInProgress } from '../../game/game';
import { isInUse } from '../../game/lane';
import { isAbandoned } from '../../game/visit';
import type { LaneReader, StoredLane } from '../../store/contract/lanes';
import { type Token, tokenOf } from '../access/caller';
import { dayOf } from '../days';
import { isLongOver } from './ownership';
import type { UnitOfWork } from './unit-of-work';

/** The people in whose hands a scorer is. All the links of a visit, and its lane's tablet, are one party's. */
export interface Party {
  /** Without a visit, a lane's tablet has a new one each day. */
  readonly id: string;
  readonly gameIds: readonly string[];
}

/** Undefined for a caller who is no scorer. */
export async function partyOf(work: UnitOfWork): Promise<Party | undefined> {
  const token = tokenOf(work.caller);
  if (token?.role !== 'SCORER') return undefined;
  if (token.gameId) return { id: token.id, gameIds: [] };
  const lane = await laneOf(work.transaction, token);
  if (lane?.occupancy.visit) return lane.occupancy.visit;
  if (token.visitId) return { id: token.visitId, gameIds: [] };
  return { id: `lane ${token.lane} ${dayOf(Date.now())}`, gameIds: await seriesOn(work, lane) };
}

/** Where a visit's link or a lane's tablet is; undefined once the visit is over, or the lane abandoned. */
export async function laneOf(
  store: LaneReader,
  { visitId, lane }: Token,
): Promise<StoredLane | undefined> {
  const [found] = visitId
    ? [await store.laneOfVisit(visitId)]
    : lane
      ? await store.wholeLanes(lane)
      : [];
  return found && !isAbandoned(found, Date.now()) ? found : undefined;
}

/** A lane's game, until it is long over, and those that it goes on from. */
async function seriesOn({ locks }: UnitOfWork, lane: StoredLane | undefined): Promise<string[]> {
  const game = lane?.head && isInUse(lane.head) ? await locks.readGame(lane.head.gameId) : null;
  return game && (isInProgress(game) || !isLongOver(game)) ? [...game.earlierIds, game.id] : [];
}
