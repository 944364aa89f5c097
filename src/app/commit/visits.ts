import { withLatest } from '../../equipment/machine';
import { usesAllowance } from '../../game/allowance';
import { type Game, isInProgress } from '../../game/game';
import { mateOf } from '../../game/lane';
import { isOccupied, lastActiveAt, NOBODY, type Occupancy, type Visit } from '../../game/visit';
import { Refusal } from '../../refusal/refusal';
import { noteOnMachine } from './machines';
import type { UnitOfWork } from './unit-of-work';

// Every change to the visit or the practice of a lane is stored from here. The lane must be locked.

export async function occupy(
  work: UnitOfWork,
  lane: number,
  changes: Partial<Occupancy>,
): Promise<void> {
  const { locks, wakeUps } = work;
  const before = locks.occupancy(lane);
  const version = before.version + 1;
  await locks.saveOccupancy(lane, { ...before, activeAt: Date.now(), ...changes, version });
  if ((changes.isPractice ?? before.isPractice) !== before.isPractice)
    await noteOnMachine(work, lane, {
      practices: withLatest(locks.machine(lane).practices, Date.now()),
    });
  // On a pair that crosses, the other lane's power follows this one's.
  for (const each of [lane, mateOf(lane)]) wakeUps.push({ kind: 'lane', id: String(each) });
}

/** With its links, and with the lane's practice unless that is to stay. */
export async function endVisit(
  work: UnitOfWork,
  lane: number,
  { isPractice = false } = {},
): Promise<void> {
  const occupancy = work.locks.occupancy(lane);
  if (!isOccupied(occupancy)) return;
  if (occupancy.visit) {
    const endedAt = work.locks.abandoned.has(lane)
      ? lastActiveAt(work.locks.whole(lane))
      : Date.now();
    await work.transaction.savePastVisit(occupancy.visit, lane, endedAt);
  }
  // The time stays, or ending the visit on an abandoned lane would bring the lane back to life.
  await occupy(work, lane, { ...NOBODY, isPractice, activeAt: occupancy.activeAt });
  if (occupancy.visit) await revokeTokensOf(work, occupancy.visit.id);
}

export async function endAbandonedVisits(work: UnitOfWork): Promise<void> {
  for (const lane of work.locks.abandoned) await endVisit(work, lane);
}

export async function revokeTokensOf(work: UnitOfWork, ownerId: string): Promise<void> {
  for (const id of await work.transaction.deleteTokensOf(ownerId))
    work.wakeUps.push({ kind: 'token', id });
}

/** Refuses a lane that has a visit, unless the game that is coming is one of that visit's. */
export function checkNoOtherParty({ locks }: UnitOfWork, lane: number, gameId?: string): void {
  const { visit } = locks.occupancy(lane);
  if (!visit || (gameId !== undefined && visit.gameIds.includes(gameId))) return;
  throw new Refusal('LANE_BUSY', `Lane ${lane} has been given to another party. Clear it first.`);
}

/** The lane `to` must have no visit. */
export async function moveOccupancy(work: UnitOfWork, from: number, to: number): Promise<void> {
  const { visit, isPractice, call } = work.locks.occupancy(from);
  if (visit || isPractice) await occupy(work, from, NOBODY);
  if (visit || isPractice || work.locks.occupancy(to).isPractice)
    await occupy(work, to, { visit, isPractice, call: work.locks.occupancy(to).call ?? call });
}

/** After each change to a game: its visit moves with it, and a visit gains the game in progress on its lane. */
export async function keepVisitInStep(work: UnitOfWork, game: Game): Promise<void> {
  const { shownOn, vacated } = game.event;
  if (!shownOn) return;
  if (vacated) await moveOccupancy(work, vacated.lane, shownOn.lane);
  const { visit } = work.locks.occupancy(shownOn.lane);
  if (!visit) return;
  const isNew = !visit.gameIds.includes(game.id) && isInProgress(game);
  if (!isNew && !(visit.allowance && (game.isStopped || game.previous?.isStopped))) return;
  const gameIds = isNew ? [...visit.gameIds, game.id] : visit.gameIds;
  await occupy(work, shownOn.lane, { visit: await withGamesCounted(work, { ...visit, gameIds }) });
}

export async function withGamesCounted({ locks }: UnitOfWork, visit: Visit): Promise<Visit> {
  if (!visit.allowance) return visit;
  let gamesUsed = 0;
  for (const id of visit.gameIds) {
    const game = await locks.readGame(id);
    if (game && usesAllowance(game)) gamesUsed++;
  }
  return { ...visit, allowance: { ...visit.allowance, gamesUsed } };
}
