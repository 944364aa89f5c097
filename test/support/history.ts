import type { Api } from './clients';
import * as d from './documents';

export const changesIn = async (api: Api, variables: d.GetChangesQueryVariables = {}) =>
  (await api.send(d.GetChangesDocument, variables)).edges.map(({ node }) => node);

/** The latest change, with each detail as `what: before > after`, and a star before what followed. */
export async function latestChange(api: Api, about?: string) {
  const [change] = await changesIn(api, { about, first: 1 });
  const lines = change!.details.map(
    ({ what, before, after, isEffect }) => `${isEffect ? '*' : ''}${what}: ${before} > ${after}`,
  );
  return { ...change!, lines };
}
