import { useEffect, useRef, useState } from 'preact/hooks';
import { askIfForToken } from '../token/token-dialog';
import { newKey, Refused, request } from './api';
import { type Ask, changesMade } from './hooks';
import { link } from './page';

/** Sends each change with a key of its own, however often it has to be tried. */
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

/** A change that is still waiting when its component goes, as on Cancel, is not sent. */
export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; refusal?: string }>({ isBusy: false });
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const run: Action['run'] = async (work) => {
    if (running.current) return false;
    const { signal } = (running.current = new AbortController());
    setState({ isBusy: true });
    const ended = new AbortController();
    underWay++;
    ended.signal.addEventListener('abort', () => setTimeout(() => underWay--, ECHO_MS));
    // Work that is cancelled never settles.
    signal.addEventListener('abort', () => ended.abort());
    try {
      await work((document, variables) =>
        request(link, document, { ...variables, key: newKey() }, signal),
      );
      setState({ isBusy: false });
      changesMade.value = changesMade.value + 1;
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setState({ isBusy: false, refusal: askIfForToken(error) ? undefined : wordsFor(error) });
      return false;
    } finally {
      running.current = null;
      ended.abort();
    }
  };
  return { run, isBusy: state.isBusy, refusal: state.refusal };
}

/** For what a form can tell is wrong without asking the server. */
export function mistake(message: string): Refused {
  return new Refused({ message });
}

/** For a promise's `catch`: puts a page's own words on the refusal that asks for this argument. */
export function inWords(argument: string, words: () => string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refused && error.argument === argument ? mistake(words()) : error;
  };
}

function wordsFor({ code, message }: Refused): string {
  return code === 'VERSION_CONFLICT'
    ? 'Someone else has just changed the game. Check the sheet and try again.'
    : message;
}
