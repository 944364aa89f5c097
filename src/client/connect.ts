import { type DocumentNode, print } from 'graphql';
import { Refusal } from '../refusal/refusal';
import type { Client, ClientOptions, GraphQLDocument, KeyValueStore } from './api';
import { Link } from './link';

import { Outbox } from './outbox';
import { request, watch } from './requests';
import { LaneScorer } from './scorer';

const NO_STORAGE: KeyValueStore = {
  getItem: () => Promise.resolve(null),
  setItem: () => undefined,
};

export function connect({ url, token, storage = NO_STORAGE, WebSocket }: ClientOptions): Client {
  const link = new Link(
    url.replace(/^http/, 'ws').replace(/^(\w+:\/\/[^/]+)\/?$/, '$1/graphql'),
    () => (token ? [`Bearer ${token}`] : []),
    WebSocket as typeof globalThis.WebSocket | undefined,
  );
  const outbox = new Outbox(link, storage).start();
  const stops = new Set<() => void>();
  // A page would ask for another token. A program has only this one, so a private server's no is final.
  link.status.subscribe((status) => {
    if (status === 'needs-token')
      link.close(
        new Refusal('UNAUTHENTICATED', 'This centre is private, and has not accepted the token.'),
      );
  });
  return {
    request: (document, variables, options) =>
      request(link, textOf(document), variables ?? {}, options?.signal),
    subscribe(document, variables, listener, onRefusal) {
      const stop = watch<Parameters<typeof listener>[0], object>(
        link,
        textOf(document),
        variables,
        (data) => listener(data),
        (refusal) => {
          stop();
          onRefusal?.(refusal);
        },
      );
      stops.add(stop);
      return () => void (stops.delete(stop) && stop());
    },
    scorer(lane) {
      const scorer = new LaneScorer(outbox, lane, storage);
      stops.add(scorer.close);
      return scorer;
    },
    close() {
      stops.forEach((stop) => stop());
      link.close();
    },
  };
}

function textOf(document: GraphQLDocument<unknown, never>): string {
  return typeof document === 'object' && 'kind' in document
    ? print(document as DocumentNode)
    : document.toString();
}
