import { createHash } from 'node:crypto';
import { checkLength, checkText } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { Receipt } from '../../store/contract/store';
import type { FieldName } from '../access/rights';

const MAX_KEY_LENGTH = 255;

/** A mutation's name, as `kind`, and its arguments. */
export interface Request {
  readonly kind: FieldName;
  readonly idempotencyKey?: string | null;
  readonly expectedVersion?: number | null;
}

export function checkVersion(what: string, version: number, { expectedVersion }: Request): void {
  if (expectedVersion == null || expectedVersion === version) return;
  const message = `${what} is at version ${version}, not ${expectedVersion}. Read it again, and then try again.`;
  throw new Refusal('VERSION_CONFLICT', message, { version });
}

export function idempotencyKeyOf({ idempotencyKey }: Request): string | null {
  const what = 'An idempotency key';
  if (idempotencyKey == null) return null;
  return checkText(what, checkLength(what, idempotencyKey, MAX_KEY_LENGTH));
}

/**
 * Fingerprints are stored, so a request's must never change from release to release. The order of
 * arguments and of standing pins plays no part, nor does an argument that is null, as it means the
 * same as one left out.
 */
export function fingerprintOf(request: Request): string {
  const canonical = JSON.stringify({ ...request, idempotencyKey: null }, (name, value: unknown) => {
    if (name === 'standing') return (value as number[]).toSorted((a, b) => a - b);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const given = Object.entries(value).filter(([, each]) => each != null);
    return Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return createHash('sha256').update(canonical).digest('base64url');
}

/** Refuses a request that is not the one for which its key's receipt was written. */
export function checkIsRepeat(request: Request, { fingerprint }: Receipt): void {
  if (fingerprint === fingerprintOf(request)) return;
  throw new Refusal(
    'IDEMPOTENCY_KEY_REUSED',
    'This idempotency key has been used for another change. Send a fresh one with each change.',
  );
}
