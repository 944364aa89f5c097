import { badInput } from '../../refusal/checks';
import { type Baker, shiftOnto, throwersOf } from '../baker';
import { checkName, checkThrowerCount } from '../checks';
import type { NewThrower } from '../event';
import type { Bowler } from '../game';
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

/**
 * The `shift` for a new rotation. When people come or go, whoever was up stays up. If they have gone,
 * their substitute is up, or else the next who is left. A new order of the same people goes by place.
 */
export function shiftFor({ baker, scorecard }: Bowler, rotation: readonly NewThrower[]): number {
  const frame = scorecard.nextBall?.frameNumber;
  if (!baker || !frame || scorecard.notation === '') return 0;
  const before = baker.rotation.map(({ id }) => id);
  const after = rotation.map(({ id }) => id);
  const isSameSize = before.length === after.length;
  if (isSameSize && after.every((id) => before.includes(id))) return baker.shift;
  const up = (frame - 1 + baker.shift) % before.length;
  const [stayer = ''] = [...before.slice(up), ...before].filter((id) => after.includes(id));
  const isReplaced = stayer !== before[up] && isSameSize && !before.includes(after[up] ?? '');
  return shiftOnto(isReplaced ? up : Math.max(after.indexOf(stayer), 0), frame, after.length);
}
