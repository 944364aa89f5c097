import { useEffect, useState } from 'preact/hooks';

/** Calls `action` so long after `inputs` last changed. Without a time, it never does. */
export function useTimeout(
  action: () => void,
  ms: number | undefined,
  inputs: readonly unknown[],
): void {
  useEffect(() => {
    const timer = ms === undefined ? undefined : setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** A count that rises every so often. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useTimeout(() => setTicks(ticks + 1), ms, [ticks]);
  return ticks;
}
