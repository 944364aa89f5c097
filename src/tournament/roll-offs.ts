import type { Entry, Stage } from './tournament';

/**
 * Level lines or sides, in the order that their latest roll-off gave. Undefined if no roll-off had
 * them all, apart from any who have gone home.
 */
export function orderAfterRollOff<Each extends { readonly entry: Entry }>(
  level: readonly Each[],
  rollOffs: Stage['rollOffs'],
): Each[] | undefined {
  for (const order of level.length > 1 ? rollOffs.toReversed() : []) {
    const present = order.flatMap((id) => level.find(({ entry }) => entry.id === id) ?? []);
    const missing = level.filter((each) => !present.includes(each));
    if (present.length > 1 && missing.every(({ entry }) => entry.withdrawnFrom))
      return [...present, ...missing];
  }
  return undefined;
}
