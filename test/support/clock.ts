import { statSync } from 'node:fs';
import { onCleanup } from './cleanup';

export const HOUR_MS = 3_600_000;

/** `startTestService`'s servers run outside Jest's sandbox, with the `Date` that Node's own modules use. */
const ServersDate = statSync(__filename).mtime.constructor as DateConstructor;
const realNow = ServersDate.now;

/** Moves the servers' clock on, or back, for the rest of the test. It keeps running. */
export function moveClock(byMs: number) {
  const offset = ServersDate.now() - realNow() + byMs;
  ServersDate.now = () => realNow() + offset;
  onCleanup(() => void (ServersDate.now = realNow));
}
