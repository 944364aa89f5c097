import type { CompetitionLink } from '../../game/competition';
import type { StoreReader } from '../../store/contract/store';
import type { Token } from './caller';

// What is an organiser's own.

export async function organises(
  store: StoreReader,
  token: Token,
  link: Pick<CompetitionLink, 'kind' | 'id'> | null | undefined,
): Promise<boolean> {
  if (link?.kind !== 'match') return !!link && link.id === token.tournamentId;
  return !!token.leagueId && (await store.matches([link.id]))[0]?.match.leagueId === token.leagueId;
}

/** Those whom its competition has named, and those whom it has added itself. */
export async function playersKnownTo(
  store: StoreReader,
  { id, leagueId, tournamentId }: Token,
): Promise<string[]> {
  const named = await store.playersOf(
    leagueId ? 'league' : 'tournament',
    leagueId ?? tournamentId ?? '',
  );
  return [...named.map((player) => player.id), ...(await store.playersAddedBy(id))];
}
