import type { GameCommand } from '../../src/game/decide/command';
import { decide, decideNewGame } from '../../src/game/decide/decide';
import type { Game } from '../../src/game/game';
import { evolve } from '../../src/game/evolve';
import { place } from '../../src/game/decide/place';

export const placed = (...args: Parameters<typeof place>) =>
  evolve(args[0], { ...args[1], ...place(...args) });

/** A game with no lane. Bowlers' ids are g-1, g-2 and so on. */
export function newGame(...names: string[]): Game {
  const bowlers = names.map((name) => ({ name, handicap: 0 }));
  const change = decideNewGame('g', { kind: 'createGame', ruleset: 'STANDARD', bowlers });
  return placed(null, { gameId: 'g', version: 1, at: 1, actor: null, change }, null, []);
}

/** A number stands for a roll of that many pins. */
export type Step = GameCommand | number;

export function after(start: Game, ...steps: Step[]): Game {
  return steps.reduce<Game>((game, step) => {
    const change = decide(game, typeof step === 'number' ? { kind: 'rollBall', pins: step } : step);
    const version = game.version + 1;
    return placed(game, { gameId: 'g', version, at: version, actor: null, change }, null, []);
  }, start);
}

export const UNDO: Step = { kind: 'undo' };
export const STOP: Step = { kind: 'stopGame' };
export const rollFor = (n: number, pins: number): Step => ({
  kind: 'rollBall',
  bowlerId: `g-${n}`,
  pins,
});
export const update = (n: number, details: object): Step => ({
  kind: 'updateBowler',
  bowlerId: `g-${n}`,
  ...details,
});
export const remove = (n: number): Step => ({ kind: 'removeBowler', bowlerId: `g-${n}` });
export const add = (name: string): Step => ({ kind: 'addBowler', bowler: { name, handicap: 0 } });
export const correct = (n: number, frame: number, ...counts: number[]): Step => ({
  kind: 'correctFrame',
  bowlerId: `g-${n}`,
  frame,
  balls: counts.map((pins) => ({ pins })),
});
export const strikes = (count: number): Step[] => Array(count).fill(10);
