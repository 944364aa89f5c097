import { isSpent, isTimeUp, usesAllowance } from '../../game/allowance';
import { checkFree } from '../../game/decide/place';
import { type Game, statusOf, versionsOf } from '../../game/game';
import { mateOf } from '../../game/lane';
import type { Visit } from '../../game/visit';
import { isCrossing } from '../../match/pair';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { UnitOfWork } from './unit-of-work';

export function checkLaneExists({ laneCount = Infinity }: UnitOfWork, lane: number): void {
  if (lane > laneCount)
    throw badInput(`This centre's lanes end at ${laneCount}, so there is no lane ${lane}.`);
}

/** For a locked lane that is to get a party or a game. */
export function checkInService(work: UnitOfWork, lane: number): void {
  checkLaneExists(work, lane);
  const { outOfOrder } = work.locks.machine(lane);
  if (outOfOrder !== null)
    throw new Refusal('LANE_CLOSED', `Lane ${lane} is out of order: ${outOfOrder}`);
}

/** For open play and its practice: a link or a tablet begins nothing that has not been paid for. */
export function checkMayBegin({ caller, locks, deskOpensLanes }: UnitOfWork, lane: number): void {
  if (caller.role !== 'SCORER') return;
  const { visit } = locks.occupancy(lane);
  if (!visit && deskOpensLanes)
    throw new Refusal('LANE_CLOSED', `Lane ${lane} is not open. Ask at the desk.`);
  checkNotSpent(visit);
}

/** A latecomer may join a party's last game, but not after its time, nor by undoing that game's end. */
export function checkMayAddCard(work: UnitOfWork, game: Game): void {
  const visit = visitLimiting(work, game);
  if (!visit) return;
  if (isTimeUp(visit, Date.now()) || versionsOf(game).some((each) => statusOf(each) === 'COMPLETE'))
    checkNotSpent(visit);
}

/** A false start has cost nothing, so taking it up again is beginning a game. */
export function checkMayUndo(work: UnitOfWork, game: Game): void {
  const isFalseStart = !game.competition && !usesAllowance(game);
  if (isFalseStart) checkNotSpent(visitLimiting(work, game));
}

/** The game's visit, if the caller is a link or a tablet. An allowance binds nobody else. */
function visitLimiting({ caller, locks }: UnitOfWork, game: Game): Visit | null {
  const { visit } = locks.occupancy(game.event.laneNumber ?? 0);
  return caller.role === 'SCORER' && visit?.gameIds.includes(game.id) ? visit : null;
}

function checkNotSpent(visit: Visit | null): void {
  if (!isSpent(visit, Date.now())) return;
  const what = isTimeUp(visit, Date.now()) ? 'time is up' : 'games have been bowled';
  throw new Refusal('LANE_CLOSED', `This party's ${what}. Ask at the desk for more.`);
}

/** Refuses a locked lane that has a game in progress, or whose match is still crossing onto it. */
export async function checkLaneIsFree(work: UnitOfWork, number: number): Promise<void> {
  checkFree(work.locks.lane(number));
  if (!(await isCrossedOnto(work, number))) return;
  const message = `Lane ${number} is in use until the game on lane ${mateOf(number)} is over, as its bowlers cross over.`;
  throw new Refusal('LANE_BUSY', message, { gameId: work.locks.gameIdOn(mateOf(number)) });
}

/** Whether the game in progress on the other lane of the pair is bowled on this one too. */
export async function isCrossedOnto({ locks }: UnitOfWork, number: number): Promise<boolean> {
  const [ownId, mate] = [locks.gameIdOn(number), locks.lane(mateOf(number))];
  if (ownId === undefined || mate?.state !== 'IN_PROGRESS') return false;
  const own = await locks.readGame(ownId);
  return !!own?.competition && isCrossing([own, (await locks.readGame(mate.gameId)) ?? undefined]);
}
