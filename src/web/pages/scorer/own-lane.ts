import { useEffect, useState } from 'preact/hooks';
import type { Sheet } from '../../../client/model';
import type { Pending } from '../../../client/pending';
import { isOpenPlay } from '../../bowling/games';
import { claimsOf, token } from '../../browser/token';
import { useRead, useWatch } from '../../connection/hooks';
import { GetCallerDocument, type PartyFragment } from '../../connection/operations.generated';
import { outbox } from '../../connection/outbox';
import { WatchScorerDocument, type WatchScorerSubscription } from './operations.generated';

/**
 * The lane to score: the page's own or, with a party's link, wherever that party is now. The page's
 * address stays, and with it the balls that are waiting to be sent.
 */
export function useOwnPair(first: number): {
  lane: number;
  pair: WatchScorerSubscription['pairUpdated'] | undefined;
} {
  const [lane, setLane] = useState(first);
  const pair = useWatch(WatchScorerDocument, { lane })?.pairUpdated;
  const party = pair?.lane;
  const visitId = claimsOf(token.value)?.visitId;
  const hasLeft = visitId !== undefined && party !== undefined && party.visit?.id !== visitId;
  const now = useRead(
    async (ask) =>
      hasLeft ? { lane: (await ask(GetCallerDocument, {})).caller.token?.lane } : undefined,
    [hasLeft, lane],
  );
  useEffect(() => void (now?.lane && setLane(now.lane)), [now]);
  return { lane, pair };
}

/** Drops what an earlier party left on this device and the server will not take, once the next is here. */
export function useOwnEntries(
  party: PartyFragment | undefined,
  game: Sheet | null | undefined,
): void {
  const visit = party?.visit;
  useEffect(() => void (outbox.visitId = visit?.id), [visit?.id]);
  const isEarlierPartys = ({ visitId, gameId, path, refusal }: Pending): boolean => {
    const isRefusedHere = refusal !== undefined && path === outbox.path;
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
  const stale = party ? outbox.waiting.value.filter(isEarlierPartys) : [];
  useEffect(() => void (stale.length > 0 && outbox.drop(stale)));
}
