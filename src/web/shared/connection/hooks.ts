import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import {
  GetCallerDocument,
  type GetCallerQuery,
  type TypedDocumentString,
} from '../../../../schema/documents';
import { Refused, request, watch } from './api';
import { followLane, type LaneUpdate } from './follow-lane';
import { link } from './page';

// Each hook gives undefined until the server has answered, and null for what does not exist.

export type Ask = <Result, Variables extends object>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

/** One more with each change that this page has made. */
export const changesMade = signal(0);

/** Reads again on each connection, after each of the page's changes, and when `inputs` change. */
export function useRead<T>(
  read: (ask: Ask) => Promise<T>,
  inputs: readonly unknown[],
): T | null | undefined {
  const [value, setValue] = useState<T | null>();
  useEffect(() => {
    let reading: AbortController | undefined;
    const stop = link.whenConnected((untilLost) => {
      const mine = (reading = new AbortController());
      untilLost.addEventListener('abort', () => mine.abort());
      read((document, variables) => request(link, document, variables, mine.signal)).then(
        setValue,
        (error: unknown) => {
          if (!(error instanceof Refused)) throw error;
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
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
): Result | null | undefined {
  return useRead((ask) => ask(document, variables), [JSON.stringify(variables)]);
}

/** With null for the variables, it follows nothing. */
export function useWatch<Result, Variables extends object>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables> | null,
): Result | null | undefined {
  const subject = JSON.stringify(variables);
  const [latest, setLatest] = useState<{ subject: string; data: Result | null }>();
  useEffect(
    () =>
      variables
        ? watch(link, document, variables, (data) => setLatest({ subject, data }))
        : undefined,
    [subject],
  );
  return latest?.subject === subject ? latest.data : undefined;
}

/** For a page that subscribes to nothing, and so must show by itself that the database is there. */
export function useLiveOnceRead(value: unknown): void {
  useEffect(() => void (value !== undefined && link.heardData()), [value]);
}

export function useLane(lane: number): LaneUpdate | null | undefined {
  const [update, setUpdate] = useState<LaneUpdate | null>();
  useEffect(() => followLane(link, lane, setUpdate), [lane]);
  return update;
}

export function useCaller(): GetCallerQuery | null | undefined {
  return useQuery(GetCallerDocument, {});
}
