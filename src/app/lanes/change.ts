import { checkLane, checkName } from '../../game/checks';
import type { CompetitionLink } from '../../game/competition';
import { isInProgress } from '../../game/game';
import { pairOf } from '../../game/lane';
import type { CallReason, Visit } from '../../game/visit';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo, takeGameOff } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import {
  checkInService,
  checkLaneExists,
  checkMayBegin,
  isCrossedOnto,
} from '../commit/lane-rules';
import { checkNotAnotherPartys, mayScoreLane, ownsLane } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { checkNoOtherParty, endVisit, moveOccupancy, occupy } from '../commit/visits';
import { describeLanes, factsOfLanes } from '../history/of-lane';
import { newId } from '../ids';
import { type AllowanceInput, setAllowance, setCall } from './desk';
import { resetPins, setOutOfOrder } from './machine';

export type LaneRequest = Request &
  Readonly<
    | ({ kind: 'openLane'; lane: number; label?: string | null } & AllowanceInput)
    | ({ kind: 'setAllowance'; lane: number } & AllowanceInput)
    | { kind: 'callDesk'; lane: number; reason: CallReason }
    | { kind: 'endCall'; lane: number }
    | { kind: 'clearLane'; lane: number }
    | { kind: 'setPractice'; lane: number; isPractice: boolean }
    | { kind: 'moveVisit'; fromLane: number; toLane: number }
    | { kind: 'resetPins'; lane: number }
    | { kind: 'setOutOfOrder'; lane: number; reason?: string | null }
  >;

/** What it makes is the number of the lane to answer with. */
export function changeLane(request: LaneRequest): UseCase {
  const [lane, from] =
    request.kind === 'moveVisit'
      ? [checkLane(request.toLane), checkLane(request.fromLane)]
      : [checkLane(request.lane), request.lane];
  return {
    request,
    target: from,
    lock: (work) => work.locks.take({ lanes: [from, lane] }),
    isOwn: (work, _locked, token) =>
      request.kind === 'setPractice' && token.role === 'SCORER'
        ? ownsLane(work, token, lane)
        : mayScoreLane(work, token, lane),
    async apply(work) {
      const before = await factsOfLanes(work.locks, [from, lane]);
      await apply(work, request);
      work.history.add(await describeLanes(work.locks, [lane, from], before));
      return { id: String(lane) };
    },
  };
}

function apply(work: UnitOfWork, request: LaneRequest): Promise<void> {
  switch (request.kind) {
    case 'openLane':
      return open(work, request.lane, checkLabel(request.label)).then(() =>
        setAllowance(work, request.lane, request),
      );
    case 'setAllowance':
      return setAllowance(work, request.lane, request);
    case 'clearLane':
      return clear(work, request.lane);
    case 'setPractice':
      return setPractice(work, request.lane, request.isPractice);
    case 'moveVisit':
      return moveVisit(work, request.fromLane, request.toLane);
    case 'callDesk':
      return setCall(work, request.lane, request.reason);
    case 'endCall':
      return setCall(work, request.lane, null);
    case 'resetPins':
      return resetPins(work, request.lane);
    case 'setOutOfOrder':
      return setOutOfOrder(work, request.lane, request.reason);
  }
}

/** A locked lane's visit. If it has none it gets one, which takes over a game that is being bowled there. */
export async function visitOn(work: UnitOfWork, lane: number): Promise<Visit> {
  const { locks } = work;
  const { visit } = locks.occupancy(lane);
  if (visit) return visit;
  const head = locks.lane(lane);
  const isBusy = head?.state === 'IN_PROGRESS' || (await competitionOn(work, lane)) !== null;
  if (head && isBusy && !locks.abandoned.has(lane)) return begin(work, lane, null, [head.gameId]);
  checkInService(work, lane);
  await takeGameOff(work, lane);
  return begin(work, lane, null, []);
}

/** The match or the stage that is being bowled on a locked lane, or has more to bowl there. */
export async function competitionOn(
  work: UnitOfWork,
  lane: number,
): Promise<CompetitionLink | null> {
  const game = work.locks.abandoned.has(lane) ? null : await work.locks.gameOn(lane);
  if (!game?.competition) return null;
  const isInPlay =
    isInProgress(game) ||
    (await isCrossedOnto(work, lane)) ||
    (await work.competitionOf(game)?.holderOf(work, game, pairOf(lane)));
  return isInPlay ? game.competition : null;
}

async function open(work: UnitOfWork, lane: number, label: string | null): Promise<void> {
  checkInService(work, lane);
  await clear(work, lane);
  await begin(work, lane, label, []);
}

async function begin(
  work: UnitOfWork,
  lane: number,
  label: string | null,
  gameIds: string[],
): Promise<Visit> {
  // An organiser's link is for its competition, and sells no open play.
  const isUnsold = work.deskOpensLanes && work.caller.role === 'ORGANISER';
  const allowance = isUnsold ? { minutes: null, games: 0, gamesUsed: 0 } : undefined;
  const visit = { id: newId(), label, openedAt: Date.now(), gameIds, allowance };
  await occupy(work, lane, { visit });
  return visit;
}

async function clear(work: UnitOfWork, lane: number): Promise<void> {
  await checkNotAnotherPartys(work, lane);
  await takeGameOff(work, lane);
  await endVisit(work, lane);
  await setCall(work, lane, null);
}

async function setPractice(work: UnitOfWork, lane: number, isPractice: boolean): Promise<void> {
  checkLaneExists(work, lane);
  if (isPractice === work.locks.occupancy(lane).isPractice) return;
  if (isPractice && !(await competitionOn(work, lane))) checkMayBegin(work, lane);
  // Or last night's game would take the first ball after the warm-up.
  if (work.locks.abandoned.has(lane)) await takeGameOff(work, lane);
  await occupy(work, lane, { isPractice });
}

async function moveVisit(work: UnitOfWork, from: number, to: number): Promise<void> {
  if (!work.locks.occupancy(from).visit)
    throw new Refusal(
      'NOT_FOUND',
      `Lane ${from} has not been opened for a party, so there is none to move.`,
    );
  if (from === to) throw badInput(`The party is already on lane ${to}.`);
  checkInService(work, to);
  const game = await work.locks.gameOn(from);
  if (game && !game.competition)
    return void (await appendTo(work, game, { kind: 'GAME_MOVED', lane: to }));

  if (game) await work.competitionOf(game)?.checkPartyMayMove(work, game);
  checkNoOtherParty(work, to);
  for (const lane of [to, from]) await takeGameOff(work, lane);
  await moveOccupancy(work, from, to);
}

function checkLabel(label: string | null | undefined): string | null {
  return label?.trim() ? checkName(label, "A party's name") : null;
}
