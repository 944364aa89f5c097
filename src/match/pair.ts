import { findBowler, type Game, isInProgress } from '../game/game';
import { type Turn, turnAmong } from '../game/turn';
import { Refusal } from '../refusal/refusal';

/** The games of one match that are on its odd lane and its even lane. */
export type Pair = readonly [Game | undefined, Game | undefined];

/** Whether the two sides change lanes after each frame. */
export function isCrossing([odd, even]: Pair): boolean {
  const [a, b] = [odd?.match, even?.match];
  return a?.crossLane === true && a.id === b?.id && a.gameNumber === b.gameNumber;
}

export function turnOn(pair: Pair, lane: number): Turn | null {
  const games = pair.filter((game) => game !== undefined);
  return turnAmong(games, ({ frameNumber }, game) => {
    const side = pair.indexOf(game);
    const crossings = isCrossing(pair) ? (game.match?.gameNumber ?? 0) + frameNumber : 0;
    const isOnOddLane = (side + crossings) % 2 === 0;
    return isOnOddLane === (lane % 2 === 1);
  });
}

export function gameOf(pair: Pair, bowlerId: string | null | undefined): Game | undefined {
  return pair.find((game) => findBowler(game ?? null, bowlerId ?? null));
}

/** Why a ball on this lane has no bowler. */
export function nobodyIsUp(pair: Pair, lane: number): Refusal {
  return pair.some((game) => game && isInProgress(game))
    ? new Refusal(
        'TURN_CONFLICT',
        `Nobody is up on lane ${lane}. The next ball is on the other lane.`,
      )
    : new Refusal('GAME_OVER', 'The game is over.');
}
