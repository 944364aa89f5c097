import { useEffect, useState } from 'preact/hooks';
import { GetCallerDocument, type PartyFragment } from '../../../schema/documents';
import { isOpenPlay } from '../shared/bowling/games';
import { useParty, useRead } from '../shared/connection/hooks';
import { drop, type Entry, visitHere, waiting } from '../shared/outbox/entries';
import { HERE } from '../shared/outbox/send';
import type { Sheet } from '../shared/scoring/model';
import { claimsOf, token } from '../shared/token/token';

/**
 * The lane to score: the page's own or, with a party's link, wherever that party is now. The page's
 * address stays, and with it the balls that are waiting to be sent.
 */
export function useOwnLane(first: number): { lane: number; party: PartyFragment | undefined } {
  const [lane, setLane] = useState(first);
  const party = useParty(lane);
  const visitId = claimsOf(token.value)?.visitId;
  const hasLeft = visitId !== undefined && party !== undefined && party.visit?.id !== visitId;
  const now = useRead(
    async (ask) =>
      hasLeft ? { lane: (await ask(GetCallerDocument, {})).caller.token?.lane } : undefined,
    [hasLeft, lane],
  );
  useEffect(() => void (now?.lane && setLane(now.lane)), [now]);
  return { lane, party };
}

/** Drops what an earlier party left on this device and the server will not take, once the next is here. */
export function useOwnEntries(
  party: PartyFragment | undefined,
  game: Sheet | null | undefined,
): void {
  const visit = party?.visit;
  useEffect(() => void (visitHere.id = visit?.id), [visit?.id]);
  const isEarlierPartys = ({ visitId, gameId, path, refusal }: Entry): boolean => {
    const isRefusedHere = refusal !== undefined && path === HERE;
    if (!visit)
      return (
        isRefusedHere &&
        !!game &&
        isOpenPlay(game) &&
        game.id !== gameId &&
        party?.gameIds.includes(game.id) === true &&
        !party.gameIds.includes(gameId)
      );
    const hasLostItsLink = visitId !== undefined && claimsOf(token.value)?.visitId === visit.id;
    return (
      visitId !== visit.id && !visit.gameIds.includes(gameId) && (isRefusedHere || hasLostItsLink)
    );
  };
  const stale = party ? waiting.value.filter(isEarlierPartys) : [];
  useEffect(() => void (stale.length > 0 && drop(stale)));
}
