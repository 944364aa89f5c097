import { checkAllowance } from '../../game/allowance';
import type { CallReason } from '../../game/visit';
import { Refusal } from '../../refusal/refusal';
import { checkLaneExists } from '../commit/lane-rules';
import type { UnitOfWork } from '../commit/unit-of-work';
import { occupy, withGamesCounted } from '../commit/visits';
import { newId } from '../ids';

// What the desk sells, and hears. The lane must be locked.

/** Left out is unchanged, and null is no limit. */
export interface AllowanceInput {
  readonly minutes?: number | null;
  readonly games?: number | null;
}

export async function setAllowance(
  work: UnitOfWork,
  lane: number,
  input: AllowanceInput,
): Promise<void> {
  const { visit } = work.locks.occupancy(lane);
  if (!visit)
    throw new Refusal('NOT_FOUND', `Lane ${lane} has not been opened for a party. Open it first.`);
  const was = { minutes: null, games: null, ...visit.allowance };
  const { minutes = was.minutes, games = was.games } = input;
  if (minutes === was.minutes && games === was.games) return;
  checkAllowance(input);
  const allowance = { minutes, games, gamesUsed: 0 };
  await occupy(work, lane, { visit: await withGamesCounted(work, { ...visit, allowance }) });
}

/** A second call keeps the time of the first. Neither brings an abandoned game back to life. */
export async function setCall(
  work: UnitOfWork,
  lane: number,
  reason: CallReason | null,
): Promise<void> {
  const { call, activeAt } = work.locks.occupancy(lane);
  if (reason === (call?.reason ?? null)) return;
  checkLaneExists(work, lane);
  await occupy(work, lane, {
    call: reason && { id: newId(), since: Date.now(), ...call, reason },
    activeAt,
  });
}
