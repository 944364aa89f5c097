import { cpus, totalmem } from 'node:os';
import { cleanUp } from '../support/cleanup';
import { progress } from './report';
import { comeback } from './scenarios/comeback';
import { compressedCrowd, tenThousandViewers, thousandViewers } from './scenarios/crowd';
import { followers } from './scenarios/followers';
import { commentFlood, greedyReaders } from './scenarios/greedy';
import { growth } from './scenarios/growth';
import { bridges } from './scenarios/bridges';
import { history } from './scenarios/history';
import { leagueNight } from './scenarios/league';
import { matches } from './scenarios/matches';
import { wholeNight } from './scenarios/night';
import { gameQuery, laneNumbers } from './scenarios/query';
import { newSeason, seasons } from './scenarios/seasons';
import { backups, records } from './scenarios/service';
import { stores } from './scenarios/stores';
import { tournament, tournamentChanges } from './scenarios/tournament';

// This process is the load. Each server is a process of its own, on loopback.

const SCENARIOS = {
  crowd: thousandViewers,
  league: leagueNight,
  'big-crowd': tenThousandViewers,
  compression: compressedCrowd,
  query: gameQuery,
  lanes: laneNumbers,
  stores,
  growth,
  matches,
  'new-season': newSeason,
  seasons,
  'tournament-changes': tournamentChanges,
  tournament,
  history,
  bridges,
  backups,
  records,
  followers,
  night: wholeNight,
  greedy: greedyReaders,
  comments: commentFlood,
  comeback,
};
/** For each scenario. */
const GIVE_UP_MS = 15 * 60_000;

async function main(asked: string[]) {
  const known = Object.keys(SCENARIOS);
  if (!asked.every((name) => known.includes(name)))
    throw new Error(`Choose from ${known.join(', ')}.`);
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
  );
  for (const name of asked.length > 0 ? asked : known) {
    const limit = setTimeout(fail, GIVE_UP_MS, `"${name}" is stuck: an update has not arrived.`);
    await SCENARIOS[name]();
    clearTimeout(limit);
  }
  progress('done');
}

function fail(error: unknown) {
  console.error(error);
  void cleanUp().finally(() => process.exit(1));
}

process.on('SIGINT', () => process.exit(130));
main(process.argv.slice(2)).catch(fail);
