import { findBowler, type Game, isInProgress } from '../game/game';
import { type Turn, turnAmong } from '../game/turn';
import { Refusal } from '../refusal/refusal';

/** The games of one match that are on its odd lane and its even lane. */
export type Pair = readonly [Game | undefined, Game | undefined];

/** Whether the two sides change lanes after each frame. */
export function isCrossing([odd, even]: Pair): boolean {
  const [a, b] = [odd?.competition, even?.competition];
  return a?.crossLane === true && a.startId === b?.startId && a.gameNumber === b.gameNumber;
}

export function turnOn(pair: Pair, lane: number): Turn | null {
  const games = pair.filter((game) => game !== undefined);
  return turnAmong(games, ({ frameNumber }, game) => isBowledOn(pair, game, frameNumber, lane));
}

/** Whether this frame of one of a pair's games is bowled on this lane. */
export function isBowledOn(pair: Pair, game: Game, frame: number, lane: number): boolean {
  const crossings = isCrossing(pair) ? (game.competition?.gameNumber ?? 0) + frame : 0;
  const isOnOddLane = (pair.indexOf(game) + crossings) % 2 === 0;
  return isOnOddLane === (lane % 2 === 1);
}

/** A turn, with the lane and the game that it is on. */
export interface LaneTurn extends Turn {
  readonly laneNumber: number;
  readonly game: Game;
}

export function laneTurnOn(pair: Pair, laneNumber: number): LaneTurn | null {
  const turn = turnOn(pair, laneNumber);
  const game = gameOf(pair, turn?.bowler.id);
  return turn && game ? { ...turn, laneNumber, game } : null;
}

/** A lane's game, with the other lane's if that is of the same match. */
export function pairWith(lane: number, own: Game, other: Game | null | undefined): Pair {
  const mate =
    own.competition && other?.competition?.startId === own.competition.startId ? other : undefined;
  return lane % 2 === 1 ? [own, mate] : [mate, own];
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
