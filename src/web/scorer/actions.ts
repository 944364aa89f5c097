import { createContext } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { TypedDocumentString } from '../../../schema/documents';
import { newKey, Refused, request } from '../shared/connection/api';
import { pause } from '../shared/connection/link';
import { link } from '../shared/connection/page';
import { DOUBLE_TAP_MS } from './double-taps';

export interface Actions {
  /** Sends a change once, however often it has to be tried. Resolves to whether it was made. */
  readonly send: <Variables extends { key?: string | null }>(
    document: TypedDocumentString<unknown, Variables>,
    variables: NoInfer<Variables>,
  ) => Promise<boolean>;
  /** While true, `send` does nothing. */
  readonly isBusy: boolean;
  /** Why the last change was not made. */
  readonly refusal: Refused | undefined;
  readonly dismiss: () => void;
}

export const ActionsContext = createContext<Actions | null>(null);

export function useActions(): Actions {
  const actions = useContext(ActionsContext);
  if (!actions) throw new Error('useActions needs an ActionsContext around it.');
  return actions;
}

/** One change at a time. */
export function useNewActions(): Actions {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refused>();
  // State changes only with the next render, and a second tap can come sooner.
  const isLocked = useRef(false);

  const send: Actions['send'] = async (document, variables) => {
    if (isLocked.current) return false;
    isLocked.current = true;
    setBusy(true);
    setRefusal(undefined);
    const doubleTapOver = pause(DOUBLE_TAP_MS);
    try {
      await request(link, document, { ...variables, key: newKey() });
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setRefusal(error);
      return false;
    } finally {
      void doubleTapOver.then(() => {
        isLocked.current = false;
        setBusy(false);
      });
    }
  };
  return { send, isBusy, refusal, dismiss: () => setRefusal(undefined) };
}
