import { signal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isForToken, type Operation, request, watch } from '../../client/requests';
import { asRefusal, type Refusal } from '../../refusal/refusal';
import { isWorkers, token } from '../browser/token';
import { useTicks } from '../ui/timers';
import {
  GetCallerDocument,
  type GetCallerQuery,
  GetCentreDocument,
  type GetCentreQuery,
} from './operations.generated';
import { link } from './page';

// Each hook gives undefined until the server has answered, and null for what does not exist or is not public.

export type Ask = <Result, Variables extends object>(
  document: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

/** One more with each change that this page has made. */
export const changesMade = signal(0);

/** Why something that this page asked for was not shown to it. */
export const whyHidden = signal<string | undefined>(undefined);

/** A desk whose token has lapsed keeps what it has read, and so its open forms, until it is given another. */
function isLapsedDesk(): boolean {
  return link.isTokenRefused.value && isWorkers(token.value);
}

function noteWhy(refusal: Refusal): void {
  whyHidden.value = isForToken(refusal) ? refusal.message : undefined;
}

/** Reads again on each connection, after each of the page's changes, and when `inputs` change. */
export function useRead<T>(
  read: (ask: Ask) => Promise<T>,
  inputs: readonly unknown[],
): T | null | undefined {
  const [value, setValue] = useState<T | null>();
  const wasReadWithToken = useRef(false);
  useEffect(() => {
    let reading: AbortController | undefined;
    const stop = link.whenConnected((untilLost) => {
      if (isLapsedDesk() && wasReadWithToken.current) return link.heardData();
      wasReadWithToken.current = !link.isTokenRefused.value;
      const mine = (reading = new AbortController());
      const abort = (): void => mine.abort();
      untilLost.addEventListener('abort', abort);
      // Or a connection that lasts all night would keep every read, with all that it refers to.
      mine.signal.addEventListener('abort', () => untilLost.removeEventListener('abort', abort));
      read((document, variables) => request(link, document, variables, mine.signal)).then(
        setValue,
        (error: unknown) => {
          if (mine.signal.aborted) return;
          noteWhy(asRefusal(error));
          setValue(null);
        },
      );
    });
    return () => {
      reading?.abort();
      stop();
    };
  }, [changesMade.value, ...inputs]);
  return value;
}

export function useQuery<Result, Variables extends object>(
  document: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Result | null | undefined {
  return useRead((ask) => ask(document, variables), [JSON.stringify(variables)]);
}

/** With null for the variables, it follows nothing. */
export function useWatch<Result, Variables extends object>(
  document: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
): Result | null | undefined {
  const subject = JSON.stringify(variables);
  const [latest, setLatest] = useState<{ subject: string; data: Result | null }>();
  useEffect(
    () =>
      variables
        ? watch(
            link,
            document,
            variables,
            (data) => setLatest({ subject, data }),
            (refusal) => {
              noteWhy(refusal);
              setLatest((last) =>
                last && isForToken(refusal) && isLapsedDesk() ? last : { subject, data: null },
              );
            },
          )
        : undefined,
    [subject],
  );
  return latest?.subject === subject ? latest.data : undefined;
}

/** For a page that subscribes to nothing, and so must show by itself that the database is there. */
export function useLiveOnceRead(value: unknown): void {
  useEffect(() => void (value !== undefined && link.heardData()), [value]);
}

export function useCaller(): GetCallerQuery | null | undefined {
  return useQuery(GetCallerDocument, {});
}

// These are undefined until it is known, and in another site's frame, where a tool could be clicked by a trick.

export function useIsStaff(): boolean | undefined {
  return useTrusted()?.isStaff;
}

/** Whether the caller is staff, or the organiser of this league or tournament. */
export function useIsInCharge(id: string | null | undefined): boolean | undefined {
  const caller = useTrusted();
  return (
    caller &&
    (caller.isStaff || (!!id && id === (caller.token?.leagueId ?? caller.token?.tournamentId)))
  );
}

export function useHasRole(role: 'COUNTER' | 'ORGANISER'): boolean {
  return useTrusted()?.token?.role === role;
}

function useTrusted(): GetCallerQuery['caller'] | undefined {
  const caller = useCaller()?.caller;
  return window.top === window ? caller : undefined;
}

export function useCentre(): GetCentreQuery | null | undefined {
  return useQuery(GetCentreDocument, {});
}

/** The server's time, every few seconds. */
export function useNow(): number {
  const told = useCentre()?.serverTime;
  const offset = useMemo(() => (told ? Date.parse(told) - Date.now() : 0), [told]);
  useTicks(5000);
  return Date.now() + offset;
}
