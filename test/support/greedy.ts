import { type Api, post } from './clients';
import { CreateGameDocument } from './documents';
import { scratchPath } from './files';
import { range } from './inbox';
import { spawnServer } from './processes';
import { rawSocket } from './raw-socket';
import { bigLeague } from './seasons';
import { STAFF_TOKEN, startGame } from './service';

// Ways in which a reader with no token, and within every limit, can ask for a great deal.

export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

export const ROLL_OR_UNDO = [
  'mutation ($id: ID!) { undo(gameId: $id) { game { version } } }',
  'mutation ($id: ID!) { rollBall(gameId: $id, pins: 1) { game { version } } }',
];

export const aliases = (count: number, field: string, prefix = 'a') =>
  range(1, count)
    .map((n) => `${prefix}${n}: ${field}`)
    .join(' ');

/** Fragments F1 and on, each of which spreads the next twice. */
export const doubling = (type: string, levels: number) =>
  range(1, levels)
    .map(
      (n) =>
        `fragment F${n} on ${type} { ${n < levels ? `...F${n + 1} ...F${n + 1}` : '__typename'} }`,
    )
    .join(' ');

const SHEET = `fragment Sheet on Game { bowlers { name scorecard { frames {
  number runningTotal balls { id pins mark standing isStrike isSpare isSplit isFoul } } } } }`;

/** Sixteen bowlers on lane 1, six frames in. Returns the game's id. */
async function busyGame(api: Api) {
  const { gameId } = await startGame(api, 1, [...'ABCDEFGHIJKLMNOP']);
  const query = `mutation ($id: ID!) { ${aliases(48, 'rollBall(gameId: $id, pins: 1) { isSnapshot }')} }`;
  for (let sent = 0; sent < 192; sent += 48) await api.send(query, { id: gameId });
  return gameId;
}

let queriesSoFar = 0;

/** Sends `count` queries, eight at a time. Returns the codes of the refusals. */
async function ask(url: string, count: number, queryFor: (n: number) => string, variables = {}) {
  const codes = new Set<string>();
  let sent = 0;
  const asker = async () => {
    while (sent++ < count) {
      const text = await (await post(url, { query: queryFor(++queriesSoFar), variables })).text();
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
          `subscription { scoreUpdated(lane: 1) { ${aliases(175, 'game { ...Sheet }', `a${n}_`)} } } ${SHEET}`,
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
  'fragments that double behind @skip': {
    act: (url) =>
      ask(url, 24, (n) => `{ a${n}: lanes { id ...F1 @skip(if: true) } } ${doubling('Lane', 24)}`),
  },
  'fragments that double just within the limit': {
    act: (url) => ask(url, 24, (n) => `{ a${n}: lanes { ...F1 } } ${doubling('Lane', 12)}`),
  },
  'aliased introspection': {
    act: (url) =>
      ask(url, 24, (n) => `{ a${n}: __schema { types { fields { ${aliases(140, 'name')} } } } }`),
  },
  'the standings of 30 leagues': {
    async prepare(staff) {
      for (let made = 0; made < 30; made++) await bigLeague(staff, { teams: 32, weeks: 36 });
    },
    act: (url) => ask(url, 8, () => '{ leagues(first: 100) { standings { won } } }'),
  },
  'the largest league’s members, aliased 240 times': {
    prepare: (staff) => bigLeague(staff, { teams: 64, weeks: 60, roster: 20 }),
    act: (url) => ask(url, 4, () => `{ leagues(first: 1) { ${aliases(240, 'members { id }')} } }`),
  },
  'the largest answer': {
    prepare: (staff) => bigLeague(staff, { teams: 64, weeks: 60, roster: 20 }),
    act: (url) => ask(url, 4, () => `{ leagues(first: 1) { ${aliases(125, 'members { id }')} } }`),
  },
  'a roster of 33,000 lines': {
    act: (url) =>
      ask(url, 24, () => 'query ($text: String!) { readRoster(text: $text) { name } }', {
        text: 'a\n'.repeat(33_000),
      }),
  },
  'a roster just within the limit, aliased': {
    act: (url) =>
      ask(
        url,
        8,
        () => `query ($text: String!) { ${aliases(20, 'readRoster(text: $text) { name }')} }`,
        { text: `Team,Name\n${'a,a,a,a,a,a,a,a,a\n'.repeat(4999)}` },
      ),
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
        for (let sent = 0; sent < 2450; sent += 50) await staff.send(query, { id: gameId });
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

/** A server with a small heap and the given rate limit, on which staff have stored what a greedy reader needs. */
export async function serveTo(name: string, rateLimit: number, main?: string) {
  const database = scratchPath();
  const staff = await spawnServer(['--database', database], { main });
  const gameId = await busyGame(staff.api);
  await GREEDY_READERS[name]!.prepare?.(staff.api);
  await staff.kill('SIGTERM');
  const server = await spawnServer(['--database', database, `--rate-limit=${rateLimit}`], {
    env: { LIVE_LANES_STAFF_TOKEN: STAFF_TOKEN, ...SMALL_HEAP },
    main,
  });
  return { ...server, gameId };
}
