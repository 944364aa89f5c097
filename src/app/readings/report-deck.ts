import { withSetAside } from '../../equipment/machine';
import { isDuring, outcomeByLane, type Wait } from '../../equipment/outcome';
import {
  ballFrom,
  checkPins,
  type Reading,
  type ReadingOutcome,
  type Seen,
} from '../../equipment/reading';
import { checkLane } from '../../game/checks';
import { bowlerOf, type Game, isFull } from '../../game/game';
import { type Turn, turnFor, turnOf } from '../../game/turn';
import { isAbandoned } from '../../game/visit';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { appendTo } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { checkLaneExists } from '../commit/lane-rules';
import { changeMachine, noteOnMachine } from '../commit/machines';
import { sensesLane } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { lockBallOn, type Target } from '../games/at-the-lane';
import { keepResultInStep } from '../games/result';
import { newId } from '../ids';
import { sinceTheThrow } from './since';

export interface DeckRequest extends Seen, Request {
  readonly kind: 'reportDeck';
  readonly lane: number;
  readonly msAgo: number;
}

/** With its request, all that a reading's answer needs. As JSON it is its receipt's subject, so a repeat needs no other row. */
export type Verdict = readonly [
  id: string,
  thrownAt: number,
  outcome: ReadingOutcome,
  gameId?: string,
];

export function reportDeck({ msAgo, ...request }: DeckRequest): UseCase<Target> {
  if (msAgo < 0) throw badInput(`msAgo cannot be negative, as ${msAgo} is.`);
  // Before any wait for the lane.
  const thrownAt = Date.now() - msAgo;
  const [lane, standing] = [checkLane(request.lane), checkPins(request.standing)];
  return {
    // Without `msAgo`, which grows with each retry.
    request,
    target: lane,
    lock: (work) => lockBallOn(work, lane, null),
    isOwn: (_work, _locked, token) => sensesLane(token, lane),
    async apply(work, target) {
      checkLaneExists(work, lane);
      const { locks } = work;
      const wait = { thrownAt, now: Date.now() };
      const turn = turnIn(target);
      const outcome =
        outcomeByLane(locks.machine(lane), locks.occupancy(lane).isPractice, wait) ??
        (await outcomeByGame(work, lane, turn && target.game, wait));
      const id = newId();
      if (outcome !== 'DOUBLE') await noteOnMachine(work, lane, { thrownAt });
      if (outcome === 'OVERTAKEN' || outcome === 'NOBODY_UP')
        await setAside(work, lane, { id, thrownAt, standing, isFoul: request.foul, outcome }, wait);
      const game =
        outcome === 'SCORED' && turn && target.game
          ? await score(work, target.game, turn, { ...request, standing }, thrownAt)
          : undefined;
      const verdict: Verdict = game ? [id, thrownAt, outcome, game.id] : [id, thrownAt, outcome];
      return { id: JSON.stringify(verdict), version: game?.version };
    },
  };
}

function turnIn({ game, up }: Target): Turn | null {
  if (!game || up instanceof Refusal || isFull(game)) return null;
  return up === undefined ? turnOf(game) : turnFor(bowlerOf(game, up));
}

/** `game` is that of whoever is up. */
async function outcomeByGame(
  work: UnitOfWork,
  lane: number,
  game: Game | null | undefined,
  wait: Wait,
): Promise<ReadingOutcome> {
  const { isOvertaken, arrivedIds } = await sinceTheThrow(work, lane, wait);
  if (isOvertaken) return 'OVERTAKEN';
  const wasThere = game && !arrivedIds.includes(game.id);
  return wasThere && !isAbandoned(work.locks.whole(lane), wait.thrownAt) ? 'SCORED' : 'NOBODY_UP';
}

async function score(
  work: UnitOfWork,
  game: Game,
  turn: Turn,
  seen: Seen,
  thrownAt: number,
): Promise<Game> {
  const next = await appendTo(work, game, {
    kind: 'BALL_ROLLED',
    bowlerId: turn.bowler.id,
    frame: turn.frameNumber,
    ball: ballFrom(seen, turn),
    thrownAt,
  });
  await keepResultInStep(work, game, next);
  return next;
}

/** A ball thrown before its game moved is listed where that game is now. */
async function setAside(
  work: UnitOfWork,
  thrownOn: number,
  reading: Reading,
  wait: Wait,
): Promise<void> {
  const { locks } = work;
  const moved = locks.machine(thrownOn).departures.find(({ at }) => isDuring(wait, at));
  const lane = (moved && (await locks.readGame(moved.gameId))?.event.laneNumber) ?? thrownOn;
  locks.needs({ lanes: [lane] });
  await changeMachine(work, lane, { setAside: withSetAside(locks.machine(lane), reading) });
}
