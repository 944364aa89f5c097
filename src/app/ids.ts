import { createHash, randomUUID } from 'node:crypto';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';

/** Short, because every frame and ball on the wire carries its game's in its own id. */
export function newId(): string {
  // The wholly random ends of a UUID, which Node makes far more quickly than random bytes.
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(24);
}

/** Other text names nothing, and is kept from a database that might choke on it. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{20}$/.test(text);
}

/** All that is stored of a secret which a device holds. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret.trim()).digest('base64url');
}

export function noSuch(noun: string, id: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no ${noun} with the id ${quote(id)}.`);
}

export function byId<Item extends { readonly id: string }>(
  items: readonly Item[],
): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}
