import type { Description } from '../history/facts';
import type { WakeUp } from '../live/wake-ups';
import { checkVersion } from './keys';
import type { UnitOfWork } from './unit-of-work';

/** One side is missing for a creation or a deletion. `latest` is whichever is the later. */
export interface Saving<State> {
  readonly before?: State;
  readonly after?: State;
  readonly latest: State;
}

/** How leagues, matches or tournaments are kept. */
export interface Keeper<State> {
  /** What the request's `expectedVersion` is compared with, if it is about this. */
  versionFor(work: UnitOfWork, before: State): [what: string, version: number] | undefined;
  /** Returns whom to wake, unless there was nothing to write. */
  write(work: UnitOfWork, saving: Saving<State>): Promise<WakeUp | undefined>;
  describe(
    work: UnitOfWork,
    saving: Saving<State>,
  ): Promise<Description | undefined> | Description | undefined;
}

/** Every league, match and tournament is stored from here, which checks its version, wakes its followers and tells the history. */
export async function save<State>(
  work: UnitOfWork,
  keeper: Keeper<State>,
  before: State | undefined,
  after: State | undefined,
): Promise<void> {
  const latest = after ?? before;
  if (!latest) return;
  const current = before && keeper.versionFor(work, before);
  if (current) checkVersion(...current, work.request);
  const wakeUp = await keeper.write(work, { before, after, latest });
  if (wakeUp) work.wakeUps.push(wakeUp);
  if (!before) work.history.touch();
  const description =
    work.history.isKept && (await keeper.describe(work, { before, after, latest }));
  if (description) work.history.add(description);
}
