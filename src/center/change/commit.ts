import type { Store, Subject, Transaction } from '../../store/store';
import { actorOf, type Caller } from '../caller';
import type { GameLoader } from '../read/game-loader';
import { checkIsRepeat, fingerprintOf, keyOf, type Request } from './keys';
import { checkScope, type Scope } from './rights';
import { Work, WrongGuess } from './work';

/** What one mutation does. Both steps may be run again, so they must touch nothing but `work`. */
export interface UseCase<Locked extends { readonly scope?: Scope }> {
  readonly request: Request;
  /** Changes with the same target wait for each other in this server. Null waits for none. */
  readonly target: string | number | null;
  /** Refuses nothing that depends on what is stored, as the request may turn out to be a repeat. */
  lock(work: Work): Promise<Locked>;
  /** Refuses, or makes any number of events and rows. Returns what the answer will be about. */
  apply(work: Work, locked: Locked): Promise<Subject>;
}

export interface Outcome {
  readonly subject: Subject;
  /** What was done; null for a repeated request, which does nothing. */
  readonly work: Work | null;
}

/** Makes one change, all or nothing: lock, look the key up, authorise, apply, write the receipt. */
export async function commit<Locked extends { readonly scope?: Scope }>(
  store: Store,
  loader: GameLoader,
  caller: Caller,
  useCase: UseCase<Locked>,
): Promise<Outcome> {
  const { request } = useCase;
  const key = keyOf(request);

  const attempt = async (transaction: Transaction): Promise<Outcome> => {
    const work = new Work(transaction, loader, actorOf(caller));
    const locked = await useCase.lock(work);
    const receipt = key !== null && (await transaction.findReceipt(key));
    if (receipt) {
      checkIsRepeat(request, receipt);
      return { subject: receipt, work: null };
    }

    checkScope(caller, request.kind, locked.scope);
    const subject = await useCase.apply(work, locked);
    if (key !== null) {
      const { id, version } = subject;
      await transaction.saveReceipt(key, { id, version, fingerprint: fingerprintOf(request) });
    }
    return { subject, work };
  };

  for (;;) {
    try {
      return await store.transact(attempt);
    } catch (error) {
      if (!(error instanceof WrongGuess)) throw error;
    }
  }
}
