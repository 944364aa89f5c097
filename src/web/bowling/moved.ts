import { useRef, useState } from 'preact/hooks';
import { useAllLanes } from '../connection/all-lanes';
import { useTimeout } from '../ui/timers';
import type { AtTheLaneFragment } from './operations.generated';

/** Long enough for someone to come back from the bar. */
const SHOWN_MS = 15 * 60_000;

/** Where this empty lane's last party is now: until the game that moved ends or, if they moved between games, their visit. */
export function useMovedTo(pair: AtTheLaneFragment | undefined): number | undefined {
  const [party, last] = [pair?.lane, pair?.latest?.game];
  const lastVisitId = useRef<string | undefined>(undefined);
  if (party?.visit) lastVisitId.current = party.visit.id;
  const isEmpty = party !== undefined && !party.visit && !party.game;
  const game = last?.laneNumber !== party?.number ? last : undefined;
  const subject = isEmpty && (game || lastVisitId.current) && `${game?.id} ${lastVisitId.current}`;

  const [expired, setExpired] = useState<unknown>();
  useTimeout(() => setExpired(subject), SHOWN_MS, [subject]);

  const lanes = useAllLanes(Boolean(subject) && expired !== subject);
  return [...(lanes?.values() ?? [])].find(({ visit, game: there, isAbandoned }) => {
    if (!isEmpty || isAbandoned) return false;
    const hasGame = game && (there?.id === game.id || visit?.gameIds.includes(game.id));
    if (hasGame && game.status === 'IN_PROGRESS') return there?.id === game.id && there.turn;
    return visit && (hasGame || visit.id === lastVisitId.current);
  })?.number;
}
