import { nextHeartbeat, silenceOf } from '../../equipment/health';
import { wasJustReset, withLatest } from '../../equipment/machine';
import { needsPower } from '../../equipment/power';
import { checkLane } from '../../game/checks';
import { mateOf } from '../../game/lane';
import { type Pair, pairWith } from '../../match/pair';
import { checkShortText } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { UseCase } from '../commit/commit';
import { checkInService, checkLaneExists } from '../commit/lane-rules';
import { changeMachine, noteOnMachine } from '../commit/machines';
import { sensesLane } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';

const MAX_REASON_LENGTH = 200;

export interface HeartbeatRequest {
  readonly kind: 'reportEquipment';
  readonly lanes: readonly number[];
  readonly fault?: string | null;
}

export function reportEquipment(request: HeartbeatRequest): UseCase {
  const lanes = [...new Set(request.lanes)].map(checkLane);
  const fault =
    request.fault == null ? null : checkShortText('A fault', request.fault, MAX_REASON_LENGTH);
  return {
    request,
    target: null,
    lock: (work) => work.locks.take({ lanes }),
    isOwn: (_work, _locked, token) => lanes.every((lane) => sensesLane(token, lane)),
    async apply(work) {
      for (const lane of lanes) {
        checkLaneExists(work, lane);
        const [last, now] = [work.locks.machine(lane).heartbeat, Date.now()];
        const isNews = last?.fault !== fault || silenceOf(last, now) > 0;
        const heartbeat = nextHeartbeat(last, fault, now);
        await (isNews ? changeMachine : noteOnMachine)(work, lane, { heartbeat });
      }
      return { id: '' };
    },
  };
}

export async function setOutOfOrder(
  work: UnitOfWork,
  lane: number,
  reason: string | null | undefined,
): Promise<void> {
  checkLaneExists(work, lane);
  const outOfOrder = reason == null ? null : checkShortText('A reason', reason, MAX_REASON_LENGTH);
  const { outOfOrder: was, closings } = work.locks.machine(lane);
  if (outOfOrder === was) return;
  const isReworded = outOfOrder !== null && was !== null;
  await changeMachine(work, lane, {
    outOfOrder,
    closings: isReworded ? closings : withLatest(closings, Date.now()),
  });
}

export async function resetPins(work: UnitOfWork, lane: number): Promise<void> {
  const { locks } = work;
  checkInService(work, lane);
  const [own, other] = [await locks.gameOn(lane), await locks.gameOn(mateOf(lane))];
  const pair: Pair = own ? pairWith(lane, own, other) : [undefined, undefined];
  const [machine, now] = [locks.machine(lane), Date.now()];
  if (!needsPower(locks.whole(lane), locks.whole(mateOf(lane)), pair, now))
    throw new Refusal('LANE_CLOSED', `Lane ${lane} is switched off, as nobody is bowling on it.`);
  if (!wasJustReset(machine, now))
    await changeMachine(work, lane, { pinResets: machine.pinResets + 1, resetAt: now });
}
