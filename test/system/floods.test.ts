import { overHttp, overSocket } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase } from '../support/databases';
import { IssueTokenDocument, WatchMatchDocument } from '../support/documents';
import { aliases, GREEDY_READERS, ROLL_OR_UNDO, serveTo, SMALL_HEAP } from '../support/greedy';
import { range } from '../support/inbox';
import { metric } from '../support/metrics';
import { spawnServer } from '../support/processes';
import { bigLeague } from '../support/seasons';

// Each server has a 256 MB heap. How long a roll takes meanwhile is in the benchmark.

const WATCH = 'subscription { scoreUpdated(lane: 1) { game { version } } }';

/** Lets a greedy reader loose, with no rate limit to stop it. Six rolls must still reach a display, one by one. */
async function withGreedyReader(name: string) {
  const { api, url, gameId: id } = await serveTo(name, 0);
  const issue = async (grant) =>
    (await api.send(IssueTokenDocument, { label: 'lane 1', ...grant })).token;
  const scorer = overHttp(url, await issue({ role: 'SCORER', lane: 1 }));
  const display = overSocket(url, await issue({ role: 'VIEWER' })).subscribe(WATCH);
  const { version } = (await display.next()).game;

  const codes = await GREEDY_READERS[name]!.act(url);
  const executed = await metric(url, 'update_executions_total');
  for (const turn of range(1, 6)) {
    await scorer.send(ROLL_OR_UNDO[turn % 2]!, { id });
    expect((await display.next()).game.version).toBe(version + turn);
  }
  return { codes, executions: (await metric(url, 'update_executions_total')) - executed };
}

test.each([
  ['documents of comments', 'answered'],
  ['one very long alias', 'LIMIT_EXCEEDED'],
  ['a field repeated 495 times', 'LIMIT_EXCEEDED'],
  ['fragments that double behind @skip', 'LIMIT_EXCEEDED'],
  ['fragments that double just within the limit', 'answered'],
  ['aliased introspection', 'answered'],
  ['the standings of 30 leagues', 'answered'],
  ['the largest league’s members, aliased 240 times', 'LIMIT_EXCEEDED'],
  ['the largest answer', 'answered'],
  ['a roster of 33,000 lines', 'LIMIT_EXCEEDED'],
  ['a roster just within the limit, aliased', 'LIMIT_EXCEEDED'],
  ['aliased history with 2,500 undos', 'answered'],
])('a reader who sends %s is %s', async (name, code) => {
  expect((await withGreedyReader(name)).codes).toContain(code);
});

test.each([
  ['distinct subscriptions of 600 aliases', 960],
  ['subscriptions near the cost limit', 6],
])(
  "%s wait for their caller's turn, and the display does not wait for them",
  async (name, count) => {
    expect((await withGreedyReader(name)).executions).toBeLessThan((6 * count) / 2);
  },
);

test('subscriptions that differ in name share one execution', async () => {
  // One for the display, and one for all of them.
  expect(
    (await withGreedyReader('subscriptions that differ in name')).executions,
  ).toBeLessThanOrEqual(2 * 6);
});

test('10,000 new games of 16 bowlers fit', async () => {
  const { api } = await spawnServer(['--database', ':memory:'], { env: SMALL_HEAP });
  const create =
    'createGame(bowlers: $bowlers) { game { bowlers { scorecard { frames { score } } } } }';
  const query = `mutation ($bowlers: [BowlerInput!]) { ${aliases(50, create)} }`;
  const bowlers = range(1, 16).map((n) => ({ name: String(n).padEnd(60, '李') }));
  for (let made = 0; made < 10_000; made += 50) await api.send(query, { bowlers });
  expect((await api.send('{ games(first: 100) { edges { cursor } } }')).edges).toHaveLength(100);
}, 120_000);

describeWithPostgres("all 576 matches of a league's season", () => {
  test('can be followed through a change to it', async () => {
    const { api, url } = await spawnServer(['--database', await newPostgresDatabase()], {
      env: SMALL_HEAP,
    });
    const { id, schedule } = await bigLeague(api, { teams: 32, weeks: 36, weeksBowled: 18 });
    const sockets = range(1, 3).map(() => overSocket(url));
    const inboxes = schedule.map(({ matchId }, index) =>
      sockets[index % 3]!.subscribe(WatchMatchDocument, { matchId }),
    );
    const before = await Promise.all(inboxes.map((inbox) => inbox.next()));
    await api.send(`mutation { updateLeague(leagueId: "${id}", name: "New") { id } }`);
    for (const [index, inbox] of inboxes.entries())
      expect((await inbox.next()).version).toBe(before[index]!.version + 1);
  }, 120_000);
});
