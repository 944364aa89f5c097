// How a game's lane bears on a ball.
import type { Game } from '../../game/game';
import { mateOf } from '../../game/lane';
import { gameOf, nobodyIsUp, pairWith, turnOn } from '../../match/pair';
import { Refusal } from '../../refusal/refusal';
import type { UnitOfWork } from '../commit/unit-of-work';
import { occupy } from '../commit/visits';

/** The game that a request is for. */
export interface Target {
  /** Undefined for a new game, and for one that does not exist. */
  readonly game?: Game;
  /** For a ball on a lane of a competition: whose it is, or why it is nobody's. */
  readonly up?: string | Refusal;
}

/** In a competition, a ball on a lane may belong to the game on the other. */
export async function lockBallOn(
  { locks }: UnitOfWork,
  lane: number,
  named: string | null | undefined,
): Promise<Target> {
  await locks.take({ lanes: [lane] });
  const id = locks.gameIdOn(lane);
  const mayCross = id !== undefined && (await locks.guessGame(id))?.competition;
  const [own, other] = await locks.lockGames(mayCross ? [id, locks.gameIdOn(mateOf(lane))] : [id]);
  if (!own?.competition) return { game: own };
  const pair = pairWith(lane, own, other);
  const bowlerId = named ?? turnOn(pair, lane)?.bowler.id;
  return { game: gameOf(pair, bowlerId) ?? own, up: bowlerId ?? nobodyIsUp(pair, lane) };
}

/** For a ball that names only its lane, as a pinsetter's does. */
export function checkTakesBalls({ locks }: UnitOfWork, lane: number): void {
  if (locks.occupancy(lane).isPractice)
    throw new Refusal('PRACTICE', `Lane ${lane} is in practice, so the ball does not count.`);
  if (locks.abandoned.has(lane) && locks.gameIdOn(lane))
    throw new Refusal(
      'GAME_OVER',
      `Nothing has happened on lane ${lane} for six hours. Start a new game.`,
    );
}

/** A ball that names its game was entered by a person, so the warm-up is over. */
export async function endPractice(work: UnitOfWork, { event, competition }: Game): Promise<void> {
  const lane = event.shownOn?.lane;
  if (lane === undefined) return;
  for (const each of competition?.crossLane ? [lane, mateOf(lane)] : [lane])
    if (work.locks.occupancy(each).isPractice) await occupy(work, each, { isPractice: false });
}
