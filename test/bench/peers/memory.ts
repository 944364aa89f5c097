import { randomBytes } from 'node:crypto';
import { sheetAfter } from '../workload';

// The peers' whole model. It stores nothing and checks nothing, which can only favour them.

const games = new Map<
  string | number,
  { id: string; lane: number; version: number; rolled: number; sheet? }
>();

function advance(game, balls: number) {
  game.rolled += balls;
  game.sheet = sheetAfter(game.id, ++game.version, game.rolled);
  return { lane: game.lane as number, game: game.sheet };
}

export function createGame(lane: number) {
  const game = { id: randomBytes(10).toString('hex'), lane, version: 0, rolled: 0 };
  games.set(game.id, game).set(lane, game);
  return advance(game, 0);
}

export const rollBall = (lane: number) => advance(games.get(lane), 1);
export const undo = (id: string) => advance(games.get(id), -1);
export const readGame = (id: string) => games.get(id)?.sheet;

export const announce = (port: number) => console.log(`http://127.0.0.1:${port}/graphql`);
