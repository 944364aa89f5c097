import { badInput } from '../../refusal/checks';
import { type Baker, throwersOf } from '../baker';
import { checkName, checkThrowerCount } from '../checks';
import type { NewThrower } from '../event';
import type { ThrowerInput } from './command';

/** Someone who is on the card already keeps their id. Anyone else gets one that begins with `prefix`. */
export function checkRotation(
  inputs: readonly ThrowerInput[],
  prefix: string,
  before: Baker | null = null,
): NewThrower[] {
  checkThrowerCount(inputs.length);
  const unmatched = new Set(throwersOf(before));
  return inputs.map(({ name: given, playerId }, index) => {
    if (given == null) throw badInput('A thrower needs a name or a playerId.');
    const name = checkName(given, "A thrower's name");
    const same =
      [...unmatched].find((each) => playerId != null && each.playerId === playerId) ??
      [...unmatched].find((each) => each.playerId === null && each.name === name);
    if (same) unmatched.delete(same);
    return {
      id: same?.id ?? `${prefix}t${index + 1}`,
      name,
      ...(playerId != null && { playerId }),
    };
  });
}
