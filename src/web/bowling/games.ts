import type { Ask } from '../connection/hooks';
import { readUpTo } from '../connection/paging';
import {
  ListGamesDocument,
  type ListGamesQuery,
  type ListGamesQueryVariables,
} from './operations.generated';

export type ListedGame = ListGamesQuery['games']['edges'][number]['node'];

export const MOST_GAMES_LISTED = 1000;

/** Last started first, page after page. */
export async function listGames(ask: Ask, filter: ListGamesQueryVariables): Promise<ListedGame[]> {
  const { nodes } = await readUpTo(
    MOST_GAMES_LISTED,
    async (after) => (await ask(ListGamesDocument, { ...filter, after })).games,
  );
  return nodes;
}

export function isOpenPlay(game: {
  matchId?: string | null;
  tournamentId?: string | null;
}): boolean {
  return !game.matchId && !game.tournamentId;
}

interface Named {
  readonly id: string;
  readonly name: string;
  readonly playerId?: string | null;
}

/** A bowler, and then each thrower of a Baker card, once. */
export function peopleOn(
  bowler: Named & { rotation?: Named[] | null; thrownBy?: Named[] | null },
): Named[] {
  const all = [bowler, ...(bowler.rotation ?? []), ...(bowler.thrownBy ?? [])];
  return [...new Map(all.map((person) => [person.id, person])).values()];
}
