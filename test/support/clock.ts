import { onCleanup } from './cleanup';
import { loadService } from './service';

export const HOUR_MS = 3_600_000;

/** Moves the clock of this test and of its `startTestService` servers on, or back. It keeps running. */
export function moveClock(byMs: number) {
  // The built server is loaded once, so it has the globals of whichever test file came first.
  const serversDate: DateConstructor = loadService().constructor('return Date')();
  for (const each of new Set([Date, serversDate])) {
    const { now } = each;
    each.now = () => now() + byMs;
    onCleanup(() => void (each.now = now));
  }
}
