import { type Api, overHttp } from './clients';
import * as d from './documents';
import { STAFF_TOKEN, startOneOrTwo } from './service';

/** A guarded centre. Staff work on one server, and on PostgreSQL the tokens' holders use another. */
export async function startCentre(database = ':memory:') {
  const { here, there } = await startOneOrTwo({ database, staffToken: STAFF_TOKEN, lanes: 24 });
  const { api } = here;
  const holderOf = async (grant: Partial<d.IssueTokenMutationVariables>) => {
    const { token } = await api.send(d.IssueTokenDocument, {
      role: 'SCORER',
      label: 'device',
      ...grant,
    });
    return { ...overHttp(there.url, token), token };
  };
  return {
    api,
    url: there.url,
    holderOf,
    linkTo: (lane: number) => holderOf({ lane, endsWithVisit: true }),
    laneOf: (number: number) =>
      api.send(
        `{ lane(number: ${number}) { isPractice isAbandoned visit { id label gameIds } game { id status } turn { gameId bowler { name } } } }`,
      ),
  };
}

/** The code of an operation's refusal; undefined if it passes. */
export const codeOf = async (client: Api, document: unknown, variables?: object) =>
  (await client.refusal(String(document), variables))?.code;
