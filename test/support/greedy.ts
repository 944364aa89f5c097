import { CreateGameDocument } from '../../schema/documents';
import { type Api, post } from './clients';
import { range } from './inbox';
import { rawSocket } from './raw-socket';
import { startGame } from './service';

// Ways in which a reader with no token, and within every limit, can ask for a great deal.

export const ROLL_OR_UNDO = [
  'mutation ($id: ID!) { undo(gameId: $id) { game { version } } }',
  'mutation ($id: ID!) { rollBall(gameId: $id, pins: 1) { game { version } } }',
];

export const aliases = (count: number, field: string, prefix = 'a') =>
  range(1, count)
    .map((n) => `${prefix}${n}: ${field}`)
    .join(' ');

const SHEET = `fragment Sheet on Game { bowlers { name scorecard { frames {
  number runningTotal balls { id pins mark standing isStrike isSpare isSplit isFoul } } } } }`;

/** Sixteen bowlers on lane 1, six frames in. Returns the game's id. */
export async function busyGame(api: Api) {
  const { gameId } = await startGame(api, 1, [...'ABCDEFGHIJKLMNOP']);
  const query = `mutation ($id: ID!) { ${aliases(48, 'rollBall(gameId: $id, pins: 1) { isSnapshot }')} }`;
  for (let sent = 0; sent < 192; sent += 48) await patiently(api, query, { id: gameId });
  return gameId;
}

let queriesSoFar = 0;

/** Sends `count` queries, eight at a time. Returns the codes of the refusals. */
async function ask(url: string, count: number, queryFor: (n: number) => string) {
  const codes = new Set<string>();
  let sent = 0;
  const asker = async () => {
    while (sent++ < count) {
      const text = await (await post(url, { query: queryFor(++queriesSoFar) })).text();
      codes.add(/"code":"(\w+)"/.exec(text.slice(0, 2000))?.[1] ?? 'answered');
    }
  };
  await Promise.all(range(1, 8).map(asker));
  return [...codes];
}

/** Opens `count` subscriptions, and reads what they get without keeping it. */
async function subscribe(url: string, count: number, queryFor: (n: number) => string) {
  for (const first of range(0, Math.ceil(count / 20) - 1).map((index) => index * 20 + 1)) {
    const { socket, start, closed } = await rawSocket(url);
    let answers = 0;
    const last = Math.min(first + 19, count);
    const answered = new Promise((resolve) =>
      socket
        .removeAllListeners('message')
        .on('message', () => ++answers > last - first && resolve(0)),
    );
    for (const n of range(first, last)) start(String(n), queryFor(n));
    await Promise.race([answered, closed]);
  }
  return [];
}

interface Greed {
  /** What the staff have stored beforehand, besides the busy game. */
  prepare?: (staff: Api) => Promise<unknown>;
  /** Returns how its queries fared. Subscriptions stay open instead. */
  act: (url: string) => Promise<string[]>;
}

export const GREEDY_READERS: Record<string, Greed> = {
  'documents of comments': {
    act: (url) => ask(url, 250, (n) => `{ a${n}: __typename }${'#\n'.repeat(30_000)}`),
  },
  'one very long alias': {
    prepare: (staff) =>
      Promise.all(
        range(1, 100).map(() =>
          staff.send(CreateGameDocument, { bowlers: Array(8).fill({ name: 'A' }) }),
        ),
      ),
    act: (url) =>
      ask(
        url,
        8,
        () => `{ games(first: 100) { edges { node { bowlers { scorecard { frames {
        ${'a'.repeat(90_000)}: number } } } } } } }`,
      ),
  },
  'distinct subscriptions of 600 aliases': {
    act: (url) =>
      subscribe(
        url,
        960,
        (n) => `subscription { scoreUpdated(lane: 1) { ${aliases(600, 'isSnapshot', `a${n}_`)} } }`,
      ),
  },
  'subscriptions near the cost limit': {
    act: (url) =>
      subscribe(
        url,
        6,
        (n) =>
          `subscription { scoreUpdated(lane: 1) { ${aliases(140, 'game { ...Sheet }', `a${n}_`)} } } ${SHEET}`,
      ),
  },
  'subscriptions that differ in name': {
    act: (url) =>
      subscribe(
        url,
        580,
        (n) => `subscription Name${n} { scoreUpdated(lane: 1) { game { ...Sheet } } } ${SHEET}`,
      ),
  },
  'a field repeated 495 times': {
    act: (url) => ask(url, 24, (n) => `{ a${n}: __typename ${'lanes { id } '.repeat(495)} }`),
  },
  'aliased history with 2,500 undos': {
    async prepare(staff) {
      const { gameId, bowlerId } = await startGame(staff, 2);
      const changes = [
        `updateBowler(gameId: $id, bowlerId: "${bowlerId}", handicap: 1)`,
        'undo(gameId: $id)',
      ];
      for (const change of changes) {
        const query = `mutation ($id: ID!) { ${aliases(50, `${change} { isSnapshot }`)} }`;
        for (let sent = 0; sent < 2450; sent += 50) await patiently(staff, query, { id: gameId });
      }
    },
    act: (url) =>
      ask(
        url,
        24,
        () =>
          `{ lane(number: 2) { game { ${aliases(120, 'history(afterVersion: 4400, first: 500) { summary }')} } } }`,
      ),
  },
};

async function patiently(staff: Api, query: string, variables: object) {
  while ((await staff.refusal(query, variables))?.code === 'RATE_LIMITED');
}
