import type { StoredJob } from '../../store/contract/history';
import type { ChangeRef, Store, Transaction } from '../../store/contract/store';
import { type Caller, type Token, tokenOf } from '../access/caller';
import { checkRole, notOwn } from '../access/rights';
import { checkIsRepeat, fingerprintOf, idempotencyKeyOf, type Request } from './keys';
import { type LockPlan, WrongGuess } from './locks';
import { beginWork, type CommitOptions, type UnitOfWork } from './unit-of-work';
import { endAbandonedVisits } from './visits';

/** What is left of a long change, as JSON: which of the runner's steps goes on with it, and from where. */
export interface Rest {
  readonly step: 'schedule' | 'refigure' | 'start' | 'catchUp' | 'erase' | 'merge';
  readonly from: object;
}

/** What a change was about, and what is left of it for another transaction. */
export type Result = ChangeRef & { readonly rest?: Rest };

/** A long change between its transactions. It is stored, so that a crash leaves none half done. */
export type Job = StoredJob<{
  readonly id: string;
  readonly caller: Caller;
  readonly request: Request;
  readonly rest: Rest;
}>;

/** What one mutation does. Its steps may be run again, so they must touch nothing but `work`. */
export interface UseCase<Locked = unknown, Made extends Result = Result> {
  readonly request: Request;
  /** Changes with the same target wait for each other in this server. Null waits for none. */
  readonly target: string | number | null;
  /** Fills caches beforehand, as rolls may wait for the transaction. */
  prepare?(options: CommitOptions): Promise<unknown>;
  /** Refuses nothing that depends on what is stored, as the request may turn out to be a repeat. */
  lock(work: UnitOfWork): Promise<Locked>;
  /** The request carries its own right, which `apply` checks. */
  readonly isInvited?: boolean;
  /** For a token that may change only what is its own. Without this, nothing is. */
  isOwn?(work: UnitOfWork, locked: Locked, token: Token): boolean | Promise<boolean>;
  /** Refuses, or makes any number of events and rows. Returns what the answer will be about. */
  apply(work: UnitOfWork, locked: Locked): Promise<Made>;
}

/** A use case without its request, which for the later transactions of a long change is in their job. */
export type Step<Locked = unknown, Made extends Result = Result> = Omit<
  UseCase<Locked, Made>,
  'request'
>;

export interface Committed<Made> {
  /** What the change was about. */
  readonly ref: ChangeRef;
  /** What `apply` returned, and what it did; null for a repeated request, which does nothing. */
  readonly done: { readonly made: Made; readonly work: UnitOfWork } | null;
}

/**
 * Makes one change, all or nothing: lock, look the key up, authorise, apply, and write the history and the
 * receipt. With a `job`, it is a later transaction of a change that has been through all that.
 */
export async function commit<Locked, Made extends Result>(
  store: Store,
  options: CommitOptions,
  caller: Caller,
  useCase: UseCase<Locked, Made>,
  job?: Job,
): Promise<Committed<Made>> {
  const { request } = useCase;
  const key = job ? null : idempotencyKeyOf(request);
  const plan: LockPlan = { pairs: new Set(), gameIds: new Set() };

  const attempt = async (transaction: Transaction): Promise<Committed<Made>> => {
    const work = beginWork(transaction, options, { caller, request, plan });
    const locked = await useCase.lock(work);
    const receipt = key !== null && (await transaction.findReceipt(key));
    if (receipt) {
      checkIsRepeat(request, receipt);
      return { ref: receipt, done: null };
    }

    // Another server may have finished it.
    if (job && !(await transaction.jobs()).some((each) => each.changeNumber === job.changeNumber))
      return { ref: job.body, done: null };
    await endAbandonedVisits(work);
    if (!job && checkRole(caller, request.kind) === 'own' && !useCase.isInvited) {
      const token = tokenOf(caller);
      if (!token || !(await useCase.isOwn?.(work, locked, token)))
        throw notOwn(caller, request.kind);
    }
    const made = await useCase.apply(work, locked);
    const { id, version, rest } = made;
    if (rest) work.history.touch();
    const changeNumber = await work.history.write(transaction, caller, id, job?.changeNumber);
    if (key !== null)
      await transaction.saveReceipt(key, { id, version, fingerprint: fingerprintOf(request) });
    if (rest && changeNumber) {
      const { kind, idempotencyKey } = request;
      await transaction.saveJob({
        changeNumber,
        body: { id, caller, request: { kind, idempotencyKey }, rest },
      });
    } else if (job) await transaction.deleteJob(job.changeNumber);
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
