import { useEffect, useRef, useState } from 'preact/hooks';
import { watch } from '../../client/requests';
import { useTimeout } from '../ui/timers';
import { WatchChangesDocument, type WatchChangesSubscription } from './operations.generated';
import { link } from './page';

const SETTLE_MS = 300;
const REFRESH_MS = 60_000;

/**
 * A count that rises soon after any change that could start or finish a card, or alter a finished
 * one. It also rises once a minute, so that "today" ends at midnight.
 */
export function useRevision(
  isWanted: (update: WatchChangesSubscription['scoreUpdated']) => boolean = () => true,
): number {
  const wants = useRef(isWanted);
  wants.current = isWanted;
  const [count, setCount] = useState(0);
  const [isDue, setDue] = useState(false);
  useEffect(
    () =>
      watch(link, WatchChangesDocument, {}, ({ scoreUpdated }) => {
        if (!wants.current(scoreUpdated)) return;
        const { event, isSnapshot } = scoreUpdated;
        if (isSnapshot || event.kind !== 'BALL_ROLLED' || event.frameNumber === 10) setDue(true);
      }),
    [],
  );
  const rise = (): void => {
    setDue(false);
    setCount(count + 1);
  };
  useTimeout(rise, isDue ? SETTLE_MS : REFRESH_MS, [isDue, count]);
  return count;
}
