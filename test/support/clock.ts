import { onCleanup } from './cleanup';
import { loadService } from './service';

export const HOUR_MS = 3_600_000;

/** Moves the clock of this test and of its `startTestService` servers on, or back. It keeps running. */
export const moveClock = (byMs: number) => replaceClock((now) => now + byMs);

/** Stops that clock, and makes one for a bridge. Both then move only with `advance`. */
export function driveClock() {
  const start = Date.now();
  let [elapsed, wallShift] = [0, 0];
  const timers = new Set<{ at: number; action: () => void }>();
  replaceClock(() => start + elapsed);
  return {
    now: () => elapsed,
    wall: () => start + elapsed + wallShift,
    after(ms: number, action: () => void) {
      const timer = { at: elapsed + ms, action };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** A timer that is set again as it goes off goes off once, however long this is. */
    advance(ms: number) {
      const end = elapsed + ms;
      for (const timer of [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)) {
        elapsed = Math.max(elapsed, timer.at);
        if (timers.delete(timer)) timer.action();
      }
      elapsed = end;
    },
    /** For the bridge's wall clock alone. */
    jump: (ms: number) => void (wallShift += ms),
  };
}

function replaceClock(read: (realNow: number) => number) {
  // The built server is loaded once, so it has the globals of whichever test file came first.
  const serversDate: DateConstructor = loadService().constructor('return Date')();
  for (const each of new Set([Date, serversDate])) {
    const { now } = each;
    each.now = () => read(now());
    onCleanup(() => void (each.now = now));
  }
}
