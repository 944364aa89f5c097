import { randomBytes } from 'node:crypto';
import { quote } from '../quote';
import { Refusal } from '../refusal';

/** Short, because every frame and ball on the wire carries it in its own id. */
export function newGameId(): string {
  return randomBytes(10).toString('hex');
}

/** Other text names no game, and is kept from a database that might choke on it. */
export function isGameId(text: string): boolean {
  return /^[0-9a-f]{20}$/.test(text);
}

export function noSuchGame(id: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no game with the id ${quote(id)}.`);
}
