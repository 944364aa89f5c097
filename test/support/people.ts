import type { Api } from './clients';
import { CreateGameDocument, CreatePlayerDocument, RollBallDocument } from './documents';

export const newPlayer = async (api: Api, name: string) =>
  (await api.send(CreatePlayerDocument, { name })).id;

/** A game for one bowler. A ball is a count, the pins left standing, or 'F'. */
export async function bowlAlone(
  api: Api,
  bowler: object,
  balls: (number | number[] | 'F')[],
  options: object = {},
) {
  let { game } = await api.send(CreateGameDocument, { bowlers: [bowler], ...options });
  for (const ball of balls) {
    const given =
      ball === 'F' ? { foul: true } : Array.isArray(ball) ? { standing: ball } : { pins: ball };
    ({ game } = await api.send(RollBallDocument, { gameId: game.id, ...given }));
  }
  return { game, gameId: game.id, bowlerId: game.bowlers[0]!.id };
}

export const STRIKES = (count: number): number[] => Array(count).fill(10);
