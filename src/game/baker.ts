import type { Scorecard } from '../scoring/scorecard';
import type { NewThrower } from './event';

/** One of those who take a Baker card's frames in turn. */
export interface Thrower extends NewThrower {
  readonly playerId: string | null;
  /** As a bowler's. */
  readonly linkedAt: number;
}

/** Who throws on a Baker card. */
export interface Baker {
  readonly rotation: readonly Thrower[];
  /** How many places the rotation is moved on, so that whoever was up stayed up when it changed. */
  readonly shift: number;
  /** Who threw the first ball of each frame begun. */
  readonly thrownBy: readonly Thrower[];
}

/** The whole tenth frame goes to one thrower. */
export function throwerOf({ rotation, shift }: Baker, frameNumber: number): Thrower | undefined {
  return rotation[(frameNumber - 1 + shift) % rotation.length];
}

/** Those in the rotation, and then those who have left it but began a frame. */
export function throwersOf(baker: Baker | null): Thrower[] {
  return baker ? [...new Set([...baker.rotation, ...baker.thrownBy])] : [];
}

/** For the next ball on. */
export function withRotation(
  before: Baker | null,
  given: readonly NewThrower[],
  at: number,
  shift = 0,
): Baker {
  const known = throwersOf(before);
  const rotation = given.map(({ id, name, playerId = null }) => {
    const same = known.find((each) => each.id === id && each.playerId === playerId);
    return { id, name, playerId, linkedAt: same?.linkedAt ?? at };
  });
  const latest = (thrower: Thrower): Thrower =>
    rotation.find(({ id }) => id === thrower.id) ?? thrower;
  return { rotation, shift, thrownBy: before?.thrownBy.map(latest) ?? [] };
}

export function withNames(baker: Baker, named: readonly NewThrower[]): Baker {
  const rotation = baker.rotation.map((each) => named.find(({ id }) => id === each.id) ?? each);
  return withRotation(baker, rotation, 0, baker.shift);
}

/** After a ball or a correction. A frame keeps its thrower for as long as it has a ball. */
export function withFramesOf(baker: Baker, { nextBall, frames }: Scorecard): Baker {
  const begun = nextBall ? nextBall.frameNumber - Number(nextBall.ballNumber === 1) : frames.length;
  const thrownBy = frames
    .slice(0, begun)
    .flatMap((_, index) => baker.thrownBy[index] ?? throwerOf(baker, index + 1) ?? []);
  return { ...baker, thrownBy };
}

export function namesOf(people: readonly { readonly name: string }[]): string {
  return people.map(({ name }) => name).join(' / ');
}

/** The `shift` that gives a frame to the thrower with this index. */
export function shiftOnto(index: number, frameNumber: number, throwers: number): number {
  return (((index - frameNumber + 1) % throwers) + throwers) % throwers;
}
