import { recall, remember } from '../browser/storage';
import { claimsOf, storedPass } from '../browser/token';

const PLAYER_KEY = 'live-lanes player';

/** Whose phone this is. A server with no staff token gives no pass, so there the id is kept instead. */
export function myPlayerId(): string | undefined {
  return claimsOf(storedPass() ?? null)?.playerId ?? recall(PLAYER_KEY) ?? undefined;
}

export function keepPlayerId(id: string): void {
  remember(PLAYER_KEY, id);
}
