import type { ChangeRef, Store, Transaction } from '../../store/contract/store';
import { type Caller, type Token, tokenOf } from '../access/caller';
import { checkRole, notOwn } from '../access/rights';
import { checkIsRepeat, fingerprintOf, idempotencyKeyOf, type Request } from './keys';
import { WrongGuess } from './locks';
import { beginWork, type CommitOptions, type UnitOfWork } from './unit-of-work';
import { endAbandonedVisits } from './visits';

/** What a change was about. One that `isPartial` is to be asked for again, so it spends no key. */
export type Result = ChangeRef & { readonly isPartial?: boolean };

/** What one mutation does. Its steps may be run again, so they must touch nothing but `work`. */
export interface UseCase<Locked = unknown, Made extends Result = Result> {
  readonly request: Request;
  /** Changes with the same target wait for each other in this server. Null waits for none. */
  readonly target: string | number | null;
  /** Refuses nothing that depends on what is stored, as the request may turn out to be a repeat. */
  lock(work: UnitOfWork): Promise<Locked>;
  /** The request carries its own right, which `apply` checks. */
  readonly isInvited?: boolean;
  /** For a token that may change only what is its own. Without this, nothing is. */
  isOwn?(work: UnitOfWork, locked: Locked, token: Token): boolean | Promise<boolean>;
  /** Refuses, or makes any number of events and rows. Returns what the answer will be about. */
  apply(work: UnitOfWork, locked: Locked): Promise<Made>;
}

export interface Committed<Made> {
  /** What the change was about. */
  readonly ref: ChangeRef;
  /** What `apply` returned, and what it did; null for a repeated request, which does nothing. */
  readonly done: { readonly made: Made; readonly work: UnitOfWork } | null;
}

/** Makes one change, all or nothing: lock, look the key up, authorise, apply, write the receipt. */
export async function commit<Locked, Made extends Result>(
  store: Store,
  options: CommitOptions,
  caller: Caller,
  useCase: UseCase<Locked, Made>,
): Promise<Committed<Made>> {
  const { request } = useCase;
  const key = idempotencyKeyOf(request);

  const attempt = async (transaction: Transaction): Promise<Committed<Made>> => {
    const work = beginWork(transaction, options, caller);
    const locked = await useCase.lock(work);
    const receipt = key !== null && (await transaction.findReceipt(key));
    if (receipt) {
      checkIsRepeat(request, receipt);
      return { ref: receipt, done: null };
    }

    await endAbandonedVisits(work);
    if (checkRole(caller, request.kind) === 'own' && !useCase.isInvited) {
      const token = tokenOf(caller);
      if (!token || !(await useCase.isOwn?.(work, locked, token)))
        throw notOwn(caller, request.kind);
    }
    const made = await useCase.apply(work, locked);
    if (key !== null && !made.isPartial) {
      const { id, version } = made;
      await transaction.saveReceipt(key, { id, version, fingerprint: fingerprintOf(request) });
    }
    return { ref: made, done: { made, work } };
  };

  for (;;) {
    try {
      return await store.transact(attempt);
    } catch (error) {
      if (!(error instanceof WrongGuess)) throw error;
    }
  }
}
