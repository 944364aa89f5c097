import { useEffect, useRef, useState } from 'preact/hooks';
import { GetCallerDocument, type PartyFragment } from '../../../schema/documents';
import { useParty, useRead } from '../shared/connection/hooks';
import { claimsOf, token } from '../shared/token/token';

/**
 * The lane to score: the page's own, until the party whose link it holds is moved from there. The
 * page's address stays, and with it the balls that are waiting to be sent.
 */
export function useOwnLane(first: number): { lane: number; party: PartyFragment | undefined } {
  const [lane, setLane] = useState(first);
  const party = useParty(lane);
  const { visitId, lane: issuedFor } = claimsOf(token.value) ?? {};
  const visitSeen = useRef<string | undefined>(undefined);
  if (issuedFor === first || party?.visit?.id === visitId) visitSeen.current = visitId;

  const hasLeft =
    visitId !== undefined &&
    visitSeen.current === visitId &&
    party !== undefined &&
    party.visit?.id !== visitId;
  const now = useRead(
    async (ask) => (hasLeft ? (await ask(GetCallerDocument, {})).caller.token?.lane : undefined),
    [hasLeft, lane],
  );
  useEffect(() => void (now && setLane(now)), [now]);
  return { lane, party };
}
