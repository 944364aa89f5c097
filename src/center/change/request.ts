import { createHash } from 'node:crypto';
import { badInput, checkLength, checkText } from '../../checks';
import { checkLane } from '../../game/checks';
import type { CreateGame, GameCommand } from '../../game/command';
import type { KeyedRequest } from '../../store/store';

const MAX_KEY_LENGTH = 255;

/** A mutation's name, as `kind`, and its arguments. */
export type ChangeRequest = (CreateGame | GameCommand) & {
  readonly gameId?: string | null;
  readonly idempotencyKey?: string | null;
  readonly expectedVersion?: number | null;
};

/** The lane that a request names: where a ball is rolled, or where a game starts or moves to. */
export function laneNamedBy(request: ChangeRequest): number | null {
  return 'lane' in request && request.lane != null ? checkLane(request.lane) : null;
}

export function checkAddress(request: ChangeRequest): void {
  if (request.kind !== 'rollBall') return;
  if ((request.gameId == null) === (request.lane == null)) {
    throw badInput('Give one of gameId and lane.');
  }
  if (request.expectedVersion != null && request.gameId == null) {
    throw badInput("expectedVersion needs gameId, because a lane's game can change.");
  }
}

/**
 * Fingerprints are stored, so a request's must never change from release to release. Argument
 * order plays no part, nor does an argument that is null, as it means the same as one left out.
 */
export function keyedRequest({ idempotencyKey, ...request }: ChangeRequest): KeyedRequest | null {
  if (idempotencyKey == null) return null;
  const what = 'An idempotency key';
  const key = checkText(what, checkLength(what, idempotencyKey, MAX_KEY_LENGTH));
  const canonical = JSON.stringify(request, (_name, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const given = Object.entries(value).filter(([, each]) => each != null);
    return Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return { key, fingerprint: createHash('sha256').update(canonical).digest('base64url') };
}
