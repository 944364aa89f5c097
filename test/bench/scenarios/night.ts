import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import * as d from '../../support/documents';
import { eventually } from '../../support/inbox';
import { bigLeague } from '../../support/seasons';
import { type Contender, LIVE_LANES, start } from '../contenders';
import { onEachStore } from '../databases';
import { percentile, printTarget, progress, range } from '../report';
import { CREATE } from '../workload';

const LANES = range(32);
const PHONES = 1000;
const PHONES_OPENING = 300;
/** About fifteen times a real night's pace. */
const ROLLS_A_SECOND = 30;
/** Four bowlers, all strikes. */
const BALLS_IN_A_GAME = 48;
const DEFAULT_RATE_LIMIT = 200;
const STRIKE = `mutation ($lane: Int, $key: String) {
  rollBall(lane: $lane, pins: 10, idempotencyKey: $key) { event { id } } }`;

/** A socket with the pages' own subscriptions, which reads no more of an update than its event's id. */
function follow(url: string, subscriptions: [unknown, object][], onEvent = (_id: string) => {}) {
  const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', {
    perMessageDeflate: false,
  });
  const send = (message: object) => socket.send(JSON.stringify(message));
  let messages = 0;
  socket.on('open', () => send({ type: 'connection_init' }));
  return new Promise<WebSocket>((resolve, reject) => {
    socket.on('close', reject).on('message', (data: Buffer) => {
      if (messages++ === 0) {
        for (const [query, variables] of subscriptions)
          send({
            id: randomUUID(),
            type: 'subscribe',
            payload: { query: String(query), variables },
          });
      } else if (messages > subscriptions.length) resolve(socket);
      const at = data.indexOf('"event":');
      const eventId = /"event":\{"id":"([^"]+)"/.exec(
        data.toString('latin1', Math.max(at, 0), at + 100),
      )?.[1];
      if (eventId) onEvent(eventId);
    });
  });
}

/** Displays on these lanes, and a way to time strikes from being sent until a display has them. */
async function displaysOn(server: Contender, lanes: number[]) {
  const shownAt = new Map<string, number>();
  const sockets: WebSocket[] = [];
  for (const lane of lanes) {
    sockets.push(
      await follow(server.url, [[d.WatchDisplayDocument, { lane }]], (id) =>
        // Later updates of the pair repeat the lane's latest event.
        shownAt.set(id, shownAt.get(id) ?? performance.now()),
      ),
    );
  }
  let rolled = 0;
  async function bowl(rolls: number) {
    const sent: [id: string, at: number][] = [];
    while (sent.length < rolls) {
      const [lane, at] = [lanes[rolled++ % lanes.length], performance.now()];
      const [{ event }] = await Promise.all([
        server.send(STRIKE, { lane, key: randomUUID() }),
        delay(1000 / ROLLS_A_SECOND),
      ]);
      sent.push([event.id, at]);
    }
    await eventually(() => sent.forEach(([id]) => shownAt.get(id)!.toFixed()));
    return sent.map(([id, at]) => shownAt.get(id)! - at);
  }
  return { sockets, bowl };
}

async function quietLane(database: string) {
  const server = await start(LIVE_LANES, database, DEFAULT_RATE_LIMIT);
  await server.send(CREATE, { lane: 1 });
  const { sockets, bowl } = await displaysOn(server, [1]);
  const times: number[] = [];
  for (const game of range(11)) {
    const each = await bowl(BALLS_IN_A_GAME);
    if (game > 3) times.push(...each);
    await server.send(CREATE, { lane: 1 });
  }
  sockets[0]!.terminate();
  await server.stop();
  return times;
}

/** Week 35 of 36, with two games of each match entered and the last one started. */
async function lateInTheSeason(database: string) {
  const staff = await start(LIVE_LANES, database);
  const league = await bigLeague(staff, { teams: 32, weeks: 36, weeksBowled: 34 });
  const tonight = league.schedule.filter(({ week }) => week === 35);
  const scores = range(2).flatMap((game) =>
    range(4).map((position) => ({ game, position, pins: 150 })),
  );
  for (const { matchId, teamIds } of tonight) {
    for (const teamId of teamIds)
      await staff.send(String(d.EnterScoresDocument), { matchId, teamId, scores });
    await staff.send(String(d.StartMatchDocument), { matchId });
  }
  await staff.stop();
  return tonight.map(({ matchId }) => matchId);
}

/** In a process of their own, as 300 phones starting would hold up this one's displays. */
async function phonesFor(url: string, matchIds: string[]) {
  const phones = fork(join(__dirname, 'phones.js'));
  await once(phones, 'message');
  return {
    async open(): Promise<{ paintedMs: number; wholeMs: number }> {
      phones.send({ url, matchIds, count: PHONES_OPENING });
      return (await once(phones, 'message'))[0];
    },
    close: () => phones.kill(),
  };
}

async function nightOn(store: string, newDatabase: () => Promise<string>) {
  progress(`a whole night on ${store}: one quiet lane`);
  const quiet = await quietLane(await newDatabase());
  progress(`a whole night on ${store}: the season so far`);
  const database = await newDatabase();
  const matchIds = await lateInTheSeason(database);
  const server = await start(LIVE_LANES, database, DEFAULT_RATE_LIMIT);
  const { sockets, bowl } = await displaysOn(server, LANES);

  progress(`a whole night on ${store}: phones open`);
  const phones = await phonesFor(server.url, matchIds);
  const [opened, whileOpening] = await Promise.all([phones.open(), bowl(LANES.length * 4)]);
  phones.close();
  for (const phone of range(PHONES))
    sockets.push(
      await follow(server.url, [
        [d.WatchMatchDocument, { matchId: matchIds[phone % matchIds.length] }],
      ]),
    );

  progress(`a whole night on ${store}: the last game`);
  const night = await bowl(LANES.length * (BALLS_IN_A_GAME - 4));
  const { peakBytes } = await server.usage();
  for (const socket of sockets) socket.terminate();
  await server.stop();

  console.log(`\nA whole night on ${store}, all from one address`);
  printTarget('300 phones open: seconds until the last is painted', opened.paintedMs / 1000, {
    most: 5,
  });
  printTarget('seconds until the last also knows its rights', opened.wholeMs / 1000);
  printTarget('ms that a display falls behind meanwhile', Math.max(...whileOpening), { most: 500 });
  printTarget('one quiet lane, roll to display: p99 ms', percentile(quiet, 0.99));
  printTarget(
    `the night (p50 ${percentile(night, 0.5).toFixed(1)}): p99 ms`,
    percentile(night, 0.99),
  );
  printTarget('in times the quiet lane', percentile(night, 0.99) / percentile(quiet, 0.99), {
    most: 5,
  });
  printTarget('peak resident MB', peakBytes / 1e6, { most: 300 });
}

export function wholeNight() {
  return onEachStore(nightOn);
}
