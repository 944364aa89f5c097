import { randomUUID } from 'node:crypto';
import { Audience } from '../audience';
import { type Contender, cpuMicrosOf, LIVE_LANES, RAW, start } from '../contenders';
import { interleave, printTarget, range, Samples } from '../report';
import { CREATE, NAMES, ROLL, UNDO } from '../workload';

const RESULT = '{ id pins pinsWithHandicap points }';
const MATCH = `{ version id status turns { id laneNumber bowler { id name } frameNumber }
  sides { id name points series ${RESULT} games { id result ${RESULT} places { id kind handicap result ${RESULT} } } } }`;

async function newLeague({ send }: Contender, teamCount: number, weeks: number, firstLane = 1) {
  const teams = range(teamCount).map((team) => ({
    name: `Team ${team}`,
    roster: NAMES.map((name) => ({ name, enteringAverage: 150 })),
  }));
  const query = `mutation ($teams: [TeamInput!]!) {
    createLeague(name: "Bench", teams: $teams, weeks: ${weeks}, firstLane: ${firstLane}) { id schedule { matchId teamIds } } }`;
  return send(query, { teams });
}

const startMatch = ({ send }: Contender, matchId: string) =>
  send(`mutation { startMatch(matchId: "${matchId}") { sides { game { id } } } }`);

/** Two whole four-bowler games side by side, as open play and as a match. */
async function rollInAMatch() {
  const cpu = new Samples('A roll, µs of server CPU');
  const server = await start(LIVE_LANES);
  const { schedule } = await newLeague(server, 2, 10, 3);
  const kinds = ['ordinary', 'in a match'];
  const measure = async (kind: string) => {
    const lanes = kind === 'ordinary' ? [1, 2] : [3, 4];
    if (kind === 'ordinary') for (const lane of lanes) await server.send(CREATE, { lane });
    else await startMatch(server, schedule.shift().matchId);
    const balls = range(NAMES.length * 20).flatMap(() => lanes);
    const micros = await cpuMicrosOf(server, async () => {
      for (const lane of balls) await server.send(ROLL, { lane, pins: 4, key: randomUUID() });
    });
    return micros / balls.length;
  };
  for (const kind of [...kinds, ...kinds, ...kinds]) await measure(kind);
  await interleave('a roll in a match', 7, kinds, async (kind) =>
    cpu.add(kind, await measure(kind)),
  );
  await server.stop();
  cpu.print();
  printTarget('in a match, in times an ordinary one', cpu.ratio('in a match', 'ordinary'), {
    most: 1.5,
  });
}

async function matchViewers() {
  const cpu = new Samples('One match, 1,000 viewers, µs of server CPU per delivery');
  const [ours, raw] = [await start(LIVE_LANES), await start(RAW)];
  const [{ matchId }] = (await newLeague(ours, 2, 1)).schedule;
  const { id } = (await startMatch(ours, matchId)).sides[0].game;
  const change = (turn: number) => (turn % 2 ? ours.roll(1, 0) : ours.send(UNDO, { id }));
  for (const turn of range(1000)) await change(turn);
  const match = await ours.send(`{ match(id: "${matchId}") ${MATCH} }`);

  let { version } = match;
  const echo = () => raw.send('echo', { data: { matchUpdated: { ...match, version: ++version } } });
  const query = `subscription { matchUpdated(matchId: "${matchId}") ${MATCH} }`;
  const crowds = [
    {
      server: ours,
      change,
      audience: await new Audience(query).join(ours.url, Array(1000).fill(1), version),
    },
    {
      server: raw,
      change: echo,
      audience: await new Audience(query).join(raw.url, Array(1000).fill(1), version),
    },
  ];
  const measure = async ({ server, change, audience }: (typeof crowds)[number]) => {
    const micros = await cpuMicrosOf(server, async () => {
      for (const turn of range(30)) await Promise.all([audience.expect(1000), change(turn)]);
    });
    return micros / 30 / 1000;
  };
  for (const crowd of [...crowds, ...crowds, ...crowds]) await measure(crowd);
  await interleave("a match's viewers", 9, crowds, async (crowd) =>
    cpu.add(crowd.server.name, await measure(crowd)),
  );
  for (const { audience, server } of crowds) {
    audience.leave();
    await server.stop();
  }
  cpu.print();
  printTarget('bytes in an update', JSON.stringify(match).length);
  printTarget('ours, in times raw ws', cpu.ratio(LIVE_LANES, RAW), { most: 1.5 });
}

export async function matches() {
  await rollInAMatch();
  await matchViewers();
}
