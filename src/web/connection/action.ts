import { useEffect, useRef, useState } from 'preact/hooks';
import { request } from '../../client/requests';
import { badInput } from '../../refusal/checks';
import { asRefusal, Refusal } from '../../refusal/refusal';
import { type Ask, changesMade } from './hooks';
import { link } from './page';
import { askIfForToken } from './token-dialog';

/** For a change, which gets a key of its own. */
export type Send = Ask;

export interface Action {
  /** Resolves to whether it was done. While one is under way, another does nothing. */
  readonly run: (work: (send: Send) => unknown) => Promise<boolean>;
  readonly isBusy: boolean;
  /** Why the last was not done. */
  readonly refusal: string | undefined;
}

/** How long after its answer a change's own update may still be on its way. */
const ECHO_MS = 1000;
let underWay = 0;

/** Whether an update that arrives now may be the echo of something done on this page. */
export function isActing(): boolean {
  return underWay > 0;
}

export async function whileActing(work: () => unknown): Promise<void> {
  underWay++;
  try {
    await work();
  } finally {
    setTimeout(() => underWay--, ECHO_MS);
  }
}

/** A change that is still waiting when its component goes, as on Cancel, is not sent. */
export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; refusal?: string }>({ isBusy: false });
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const run: Action['run'] = async (work) => {
    if (running.current) return false;
    const { signal } = (running.current = new AbortController());
    setState({ isBusy: true });
    try {
      await whileActing(() =>
        work((document, variables) => request(link, document, variables, signal)),
      );
      setState({ isBusy: false });
      changesMade.value = changesMade.value + 1;
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      const refusal = asRefusal(error);
      setState({ isBusy: false, refusal: askIfForToken(refusal) ? undefined : wordsFor(refusal) });
      return false;
    } finally {
      running.current = null;
    }
  };
  return { run, isBusy: state.isBusy, refusal: state.refusal };
}

/** For a promise's `catch`: puts a page's own words on the refusal that asks for this argument. */
export function inWords(argument: string, words: () => string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal && error.details.argument === argument
      ? badInput(words())
      : error;
  };
}

function wordsFor({ code, message }: Refusal): string {
  return code === 'VERSION_CONFLICT'
    ? 'Someone else has just changed the game. Check the sheet and try again.'
    : message;
}
