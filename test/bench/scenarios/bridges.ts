import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { cleanUp } from '../../support/cleanup';
import { overSocket } from '../../support/clients';
import * as d from '../../support/documents';
import { postPicture, startKit } from '../../support/kit';
import { spawnCli } from '../../support/processes';
import { LIVE_LANES, newFile, start } from '../contenders';
import { median, percentile, printTarget, progress, range } from '../report';

const [BRIDGES, LANES_EACH, BALLS] = [4, 32, 12];
/** Twice as quick as a real lane. */
const BALL_MS = 5000;
/** Until the documents have been compiled. */
const WARM_UP = 2;

/** 128 lanes with their machines, their bridges' heartbeats and a display each. */
export async function bridges() {
  const server = await start(LIVE_LANES);
  const url = server.url.replace('/graphql', '');
  const times: number[] = [];
  const lanesOf = (bridge: number) => range(LANES_EACH).map((at) => (bridge - 1) * LANES_EACH + at);
  const sites = [];
  for (const bridge of range(BRIDGES)) {
    const [lanes, kit] = [lanesOf(bridge), await startKit(Date.now)];
    const bowlers = range(4).map((at) => ({ name: `Bowler ${at}` }));
    for (const lane of lanes) await server.send(String(d.CreateGameDocument), { lane, bowlers });
    const { child, errors } = spawnCli([
      ...[
        'bridge',
        'openlanelink',
        '--control',
        `--server=${url}`,
        `--gateway=${kit.url}`,
        '--listen=0',
      ],
      ...[`--lanes=${lanes.join()}`, `--queue=${newFile()}`, '--beam-spacing=1.5'],
    ]);
    const [camera] = /http\S+\d/.exec(await errors.until((line) => line.includes('cameras at')))!;
    sites.push({ lanes, kit, camera, pid: child.pid });
  }

  progress('bowling through bridges');
  const bowlOn = async ({ kit, camera }, lane: number) => {
    const display = overSocket(url).subscribe(d.WatchDisplayDocument, { lane });
    await display.next();
    await delay(1000 + Math.random() * BALL_MS);
    for (const ball of range(BALLS)) {
      const pause = delay(BALL_MS);
      for (const beam of [0, 1]) kit.breakBeam(lane, beam, 200 * beam);
      await delay(500);
      const began = performance.now();
      void postPicture(camera, lane, ball % 2 ? [7, 10] : [10]);
      await display.until((pair) => pair.lane.game!.version > ball);
      if (ball > WARM_UP) times.push(performance.now() - began);
      await pause;
    }
  };
  const machines = setInterval(() => sites.forEach(({ kit }) => kit.endCycle()), 500);
  await Promise.all(sites.flatMap((site) => site.lanes.map((lane) => bowlOn(site, lane))));
  clearInterval(machines);

  const peakOf = ({ pid }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
  console.log(
    `\n${BRIDGES * LANES_EACH} lanes through ${BRIDGES} bridges, from the camera's request to the display`,
  );
  printTarget('median, ms', median(times));
  printTarget(`p99 of ${times.length} balls, ms`, percentile(times, 0.99), { most: 50 });
  printTarget("a bridge's peak resident memory, MB", Math.max(...sites.map(peakOf)), { most: 100 });
  await cleanUp();
  await server.stop();
}
