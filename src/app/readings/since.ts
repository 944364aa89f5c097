import { isArrival, isByAPerson, isDuring, isSameTurn, type Wait } from '../../equipment/outcome';
import { type Game, gameAt } from '../../game/game';
import { lanesAfter, mateOf } from '../../game/lane';
import type { Turn } from '../../game/turn';
import { pairWith, turnOn } from '../../match/pair';
import type { UnitOfWork } from '../commit/unit-of-work';

/** A place in one lane's updates, with the version of a game that made it. */
interface Moment {
  readonly lane: number;
  readonly version: number;
  readonly game: Game | undefined;
}

export interface Since {
  /** Whether a person has changed the lane's turn. */
  readonly isOvertaken: boolean;
  /** The games that have come onto its pair. */
  readonly arrivedIds: readonly string[];
}

/** Goes back through what a locked lane has had since a throw, which for a fresh reading is nothing. */
export async function sinceTheThrow(work: UnitOfWork, lane: number, wait: Wait): Promise<Since> {
  const latestOn = async (number: number): Promise<Moment> => {
    const head = work.locks.lane(number);
    return momentAt(
      work,
      number,
      head?.version ?? 0,
      head && (await work.locks.guessGame(head.gameId)),
    );
  };
  const own = await latestOn(lane);
  let moments = own.game?.competition ? [own, await latestOn(mateOf(lane))] : [own];
  const arrivedIds: string[] = [];
  for (;;) {
    const last = moments.reduce((a, b) =>
      (b.game?.event.at ?? 0) > (a.game?.event.at ?? 0) ? b : a,
    );
    const { game } = last;
    if (!game || !isDuring(wait, game.event.at)) return { isOvertaken: false, arrivedIds };
    const before = moments.with(
      moments.indexOf(last),
      await momentAt(work, last.lane, last.version - 1, game.previous),
    );
    if (isArrival(game.event, last.lane)) arrivedIds.push(game.id);
    else if (isByAPerson(game.event) && !isSameTurn(turnAt(before, lane), turnAt(moments, lane)))
      return { isOvertaken: true, arrivedIds };
    moments = before;
  }
}

/** The log is read only if `likely` did not make that version. */
async function momentAt(
  { transaction, locks }: UnitOfWork,
  lane: number,
  version: number,
  likely: Game | null | undefined,
): Promise<Moment> {
  const madeIt =
    likely && lanesAfter(likely).some((each) => each.number === lane && each.version === version);
  if (madeIt || version === 0) return { lane, version, game: madeIt ? likely : undefined };
  const [ref] = await transaction.laneHistory(lane, version - 1, version + 1);
  const game = ref && (await locks.readGame(ref.id));
  return { lane, version, game: game ? gameAt(game, ref.version) : undefined };
}

function turnAt(moments: readonly Moment[], lane: number): Turn | null {
  const [own, other] = moments.map((each) =>
    each.game?.event.shownOn?.lane === each.lane ? each.game : undefined,
  );
  return own ? turnOn(pairWith(lane, own, other), lane) : null;
}
