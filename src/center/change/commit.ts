import type { Store, Subject, Transaction } from '../../store/contract/store';
import { actorOf, type Caller } from '../caller';
import { checkIsRepeat, fingerprintOf, keyOf, type Request } from './keys';
import { checkScope, type Scope } from './rights';
import { type House, Work, WrongGuess } from './work';

export interface Scoped {
  readonly scope?: Scope;
}

/** What one mutation does. Both steps may be run again, so they must touch nothing but `work`. */
export interface UseCase<Locked extends Scoped = Scoped, Made extends Subject = Subject> {
  readonly request: Request;
  /** Changes with the same target wait for each other in this server. Null waits for none. */
  readonly target: string | number | null;
  /** Refuses nothing that depends on what is stored, as the request may turn out to be a repeat. */
  lock(work: Work): Promise<Locked>;
  /** Refuses, or makes any number of events and rows. Returns what the answer will be about. */
  apply(work: Work, locked: Locked): Promise<Made>;
}

export interface Outcome<Made> {
  readonly subject: Subject;
  /** What `apply` returned, and what it did; null for a repeated request, which does nothing. */
  readonly done: { readonly made: Made; readonly work: Work } | null;
}

/** Makes one change, all or nothing: lock, look the key up, authorise, apply, write the receipt. */
export async function commit<Locked extends Scoped, Made extends Subject>(
  store: Store,
  house: House,
  caller: Caller,
  useCase: UseCase<Locked, Made>,
): Promise<Outcome<Made>> {
  const { request } = useCase;
  const key = keyOf(request);

  const attempt = async (transaction: Transaction): Promise<Outcome<Made>> => {
    const work = new Work(transaction, house, actorOf(caller));
    const locked = await useCase.lock(work);
    const receipt = key !== null && (await transaction.findReceipt(key));
    if (receipt) {
      checkIsRepeat(request, receipt);
      return { subject: receipt, done: null };
    }

    checkScope(caller, request.kind, locked.scope);
    const subject = await useCase.apply(work, locked);
    if (key !== null) {
      const { id, version } = subject;
      await transaction.saveReceipt(key, { id, version, fingerprint: fingerprintOf(request) });
    }
    return { subject, done: { made: subject, work } };
  };

  for (;;) {
    try {
      return await store.transact(attempt);
    } catch (error) {
      if (!(error instanceof WrongGuess)) throw error;
    }
  }
}
