import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import * as d from '../../support/documents';
import { ROLL_OR_UNDO } from '../../support/greedy';
import { BASELINE, BUILDS, type Contender, cpuMicrosOf, LIVE_LANES, start } from '../contenders';
import { interleave, percentile, printTarget, progress, range, Samples } from '../report';
import { CREATE, ROLL } from '../workload';

const [ENTRIES, ENTRIES_ON_A_LANE, GAMES] = [256, 4, 8];
const BETWEEN_BALLS_MS = 15_000;
const VIEWERS = 1000;

/** In its eighth game. The first seven were started on the lanes, and finished on paper. */
async function newTournament(size: number, build = LIVE_LANES) {
  const server = await start(build);
  const send = (document: unknown, variables: object) =>
    server.send(server.fit(document), variables);
  const { id } = await send(d.CreateTournamentDocument, {
    name: 'Bench Open',
    rules: { handicapPercent: 90 },
    stages: [
      { kind: 'BLOCK', games: GAMES },
      { kind: 'STEPLADDER', entrants: 5 },
    ],
    entries: range(size).map((each) => ({
      members: [{ name: `Bowler number ${each}`, average: 150 + (each % 70) }],
    })),
  });
  const [ids, lanes] = [{ tournamentId: id, stage: 1 }, range(size / ENTRIES_ON_A_LANE)];
  const { entries } = await send(d.GetEntriesDocument, { id });
  await send(d.AssignLanesDocument, { ...ids, firstLane: 1, lastLane: lanes.length });
  for (const game of range(GAMES - 1)) {
    await send(d.StartStageGamesDocument, ids);
    const scores = entries.map((entry, at) => ({
      entryId: entry.id,
      game,
      pins: 120 + ((at * 37 + game * game * at) % 161),
    }));
    await send(d.EnterStageScoresDocument, { ...ids, scores });
  }
  const { version } = await send(d.StartStageGamesDocument, ids);

  /** When each ball was sent. A ball adds one to the version. */
  const sentAt = new Map<number, number>();
  // Lane after lane, with no strike or spare, so that each always has somebody up.
  const roll = () => {
    const lane = lanes[sentAt.size % lanes.length]!;
    sentAt.set(version + sentAt.size + 1, performance.now());
    return rollOn(server, lane);
  };
  return { server, send, ids, lanes, roll, sentAt, latest: () => version + sentAt.size };
}

type Tournament = Awaited<ReturnType<typeof newTournament>>;

const rollOn = (server: Contender, lane: number) =>
  server.send(ROLL, { lane, pins: 4, key: randomUUID() });

function subscribe(
  url: string,
  query: unknown,
  variables: object,
  onNext: (data: Buffer) => void,
  compresses = false,
) {
  const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', {
    perMessageDeflate: compresses,
  });
  const send = (message: object) => socket.send(JSON.stringify(message));
  socket.on('open', () => send({ type: 'connection_init' }));
  return new Promise<WebSocket>((resolve, reject) => {
    socket.on('error', reject).on('message', (data: Buffer) => {
      if (data.length < 100)
        return send({ id: '1', type: 'subscribe', payload: { query: String(query), variables } });
      onNext(data);
      resolve(socket);
    });
  });
}

/** Viewers of all that the tournament's page follows. */
async function watch(
  { server, ids, sentAt, latest }: Tournament,
  count: number,
  compresses = false,
) {
  const seen = { delays: [] as number[], updates: 0, last: [] as Buffer[] };
  const versions = Array<number>(count).fill(latest());
  let onUpdate = () => {};
  const sockets: WebSocket[] = [];
  for (const viewer of range(count).map((each) => each - 1)) {
    const onNext = (data: Buffer) => {
      const version = Number(/"version":(\d+)/.exec(data.toString('latin1', 0, 150))![1]);
      assert(version >= versions[viewer]!, 'a version fell');
      for (let ball = versions[viewer]! + 1; ball <= version; ball++)
        seen.delays.push(performance.now() - sentAt.get(ball)!);
      if (viewer === 0 && version > versions[0]!) seen.updates++;
      versions[viewer] = version;
      seen.last[viewer] = data;
      onUpdate();
    };
    sockets.push(
      await subscribe(server.url, server.fit(d.WatchTournamentDocument), ids, onNext, compresses),
    );
  }
  const caughtUp = () =>
    new Promise<void>((resolve) =>
      (onUpdate = () => versions.every((each) => each === latest()) && resolve())(),
    );
  return { seen, caughtUp, leave: () => sockets.forEach((socket) => socket.terminate()) };
}

/** Every lane has a display too. Returns the server's CPU for each update, in milliseconds. */
async function crowd(tournament: Tournament, { compresses = false, hasTargets = true }) {
  const { server, send, ids, lanes, roll } = tournament;
  const title = `${lanes.length * ENTRIES_ON_A_LANE} entries, 1,000 viewers${compresses ? ', compressed' : ''}`;
  progress(title);
  const displays: WebSocket[] = [];
  for (const lane of lanes)
    displays.push(await subscribe(server.url, d.WatchDisplayDocument, { lane }, () => {}));
  const { seen, caughtUp, leave } = await watch(tournament, VIEWERS, compresses);
  const began = performance.now();
  const micros = await cpuMicrosOf(server, async () => {
    for (const ball of range(2 * lanes.length)) {
      await delay(began + (ball * BETWEEN_BALLS_MS) / lanes.length - performance.now());
      await roll();
    }
    await caughtUp();
  });
  const cores = micros / 1000 / (performance.now() - began);
  const stored = await send(d.GetTournamentDocument, { id: ids.tournamentId });
  for (const data of seen.last)
    assert.deepEqual(JSON.parse(String(data)).payload.data.tournamentUpdated, stored);
  leave();
  for (const socket of displays) socket.terminate();

  console.log(`\nA tournament of ${title}`);
  printTarget('bytes in an update', seen.last[0]!.length);
  printTarget('ms from a ball to a viewer, p50', percentile(seen.delays, 0.5));
  printTarget(
    'the same, at most',
    seen.delays.reduce((a, b) => Math.max(a, b)),
    hasTargets ? { most: 1000 } : undefined,
  );
  printTarget("the server's share of a core", cores, hasTargets ? { most: 0.5 } : undefined);
  return micros / 1000 / seen.updates;
}

async function costOfARoll({ server, lanes, roll }: Tournament) {
  const cpu = new Samples('A roll that nobody follows, µs of server CPU');
  const open = lanes.map((lane) => 500 + lane);
  for (const lane of open) await server.send(CREATE, { lane });
  const measure = async (kind: string) => {
    const micros = await cpuMicrosOf(server, async () => {
      for (const lane of range(4).flatMap(() => open))
        await (kind === 'ordinary' ? rollOn(server, lane) : roll());
    });
    return micros / 4 / open.length;
  };
  const kinds = ['ordinary', 'in a tournament'];
  for (const kind of [...kinds, ...kinds]) await measure(kind);
  await interleave('a roll in a tournament', 7, kinds, async (kind) =>
    cpu.add(kind, await measure(kind)),
  );
  cpu.print();
  printTarget(
    'in a tournament, in times an ordinary one',
    cpu.ratio('in a tournament', 'ordinary'),
    { most: 1.5 },
  );
}

async function costOfAnUpdate(all: Tournament[]) {
  const cpu = new Samples('A ball and its update to one viewer, ms of server CPU');
  const nameOf = ({ lanes, server }: Tournament) =>
    server.name === BASELINE ? BASELINE : `${lanes.length * ENTRIES_ON_A_LANE} entries`;
  await interleave("a tournament's update", 5, all, async (tournament) => {
    const { caughtUp, leave } = await watch(tournament, 1);
    const micros = await cpuMicrosOf(tournament.server, async () => {
      for (let ball = 0; ball < 8; ball++) await tournament.roll().then(caughtUp);
    });
    leave();
    cpu.add(nameOf(tournament), micros / 8000);
  });
  cpu.print();
  cpu.compare(nameOf(all[0]!), BASELINE, { most: 1 / 3 });
}

/** The slowest of the rolls on another lane, while a director's largest changes are made. */
async function slowestRollBeside({ server, send, ids }: Tournament, document: unknown) {
  const { game } = await server.send(CREATE, {});
  let [isDone, slowest, turns] = [false, 0, 0];
  const change = send(document, ids).then(() => (isDone = true));
  while (!isDone) {
    const began = performance.now();
    await server.send(ROLL_OR_UNDO[++turns % 2]!, { id: game.id });
    slowest = Math.max(slowest, performance.now() - began);
    await delay(5);
  }
  await change;
  return slowest;
}

export async function tournamentChanges() {
  const changes = (['ResetStage', 'StartStageGames'] as const).map((name) => ({
    document: d[`${name}Document`],
    times: new Samples(`The slowest roll beside ${name} with ${2 * ENTRIES} entries, ms`),
  }));
  for (const size of [ENTRIES, 2 * ENTRIES]) {
    const all: Tournament[] = [];
    for (const build of BUILDS) all.push(await newTournament(size, build));
    await costOfAnUpdate(all);
    for (const [index, each] of all.entries()) {
      for (const { document, times } of size > ENTRIES ? changes : [])
        times.add(BUILDS[index]!, await slowestRollBeside(each, document));
      await each.server.stop();
    }
  }
  // A reset uses its tournament up.
  await interleave('resets', 2, BUILDS, async (build) => {
    const each = await newTournament(2 * ENTRIES, build);
    for (const { document, times } of changes)
      times.add(build, await slowestRollBeside(each, document));
    await each.server.stop();
  });
  for (const { times } of changes) {
    times.print();
    printTarget('ours', times.median(LIVE_LANES), { most: 100 });
    times.compare(LIVE_LANES, BASELINE, { most: 1.1 });
  }
}

export async function tournament() {
  const [usual, double] = [await newTournament(ENTRIES), await newTournament(2 * ENTRIES)];
  await costOfARoll(usual);
  await crowd(usual, { compresses: true });
  const each = [await crowd(usual, {}), await crowd(double, { hasTargets: false })];
  printTarget(
    'CPU for an update to 1,000 viewers, in times that of half the size',
    each[1]! / each[0]!,
    { most: 2.5 },
  );

  for (const { server } of [usual, double]) await server.stop();
}
