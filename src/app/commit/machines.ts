import { type Machine, withLatest } from '../../equipment/machine';
import type { Game } from '../../game/game';
import type { UnitOfWork } from './unit-of-work';

// Every change to what is known of a lane's machine is stored from here. The lane must be locked.

/** For what no subscriber can see. */
export function noteOnMachine(
  { locks }: UnitOfWork,
  lane: number,
  changes: Partial<Machine>,
): Promise<void> {
  return locks.saveMachine(lane, { ...locks.machine(lane), ...changes });
}

export async function changeMachine(
  work: UnitOfWork,
  lane: number,
  changes: Partial<Machine>,
): Promise<void> {
  await noteOnMachine(work, lane, { ...changes, version: work.locks.machine(lane).version + 1 });
  work.wakeUps.push({ kind: 'lane', id: String(lane) });
}

/** After each change to a game: what was set aside moves with it, and goes when the lane's game does. */
export async function keepMachinesInStep(work: UnitOfWork, { id, event }: Game): Promise<void> {
  const { locks } = work;
  const { shownOn, vacated, at } = event;
  const setAside = vacated ? locks.machine(vacated.lane).setAside : [];
  if (vacated && shownOn) {
    const departures = withLatest(locks.machine(vacated.lane).departures, { at, gameId: id });
    await noteOnMachine(work, vacated.lane, { departures });
  }
  if (vacated && setAside.length > 0) await changeMachine(work, vacated.lane, { setAside: [] });
  const isNewHere =
    shownOn && (event.change.kind === 'GAME_CREATED' || event.change.kind === 'GAME_MOVED');
  if (isNewHere && setAside.length + locks.machine(shownOn.lane).setAside.length > 0)
    await changeMachine(work, shownOn.lane, { setAside });
}
