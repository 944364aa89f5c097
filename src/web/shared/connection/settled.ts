import { useEffect, useState } from 'preact/hooks';

const SETTLE_MS = 300;
const REFRESH_MS = 60_000;

/** A count that rises soon after a burst of revisions, and once a minute, so that "today" ends at midnight. */
export function useSettled(revision: number): number {
  const [count, setCount] = useState(0);
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(revision > 0), [revision]);
  useEffect(() => {
    const timer = setTimeout(
      () => {
        setDue(false);
        setCount(count + 1);
      },
      isDue ? SETTLE_MS : REFRESH_MS,
    );
    return () => clearTimeout(timer);
  }, [isDue, count]);
  return count;
}
