import assert from 'node:assert/strict';
import fc from 'fast-check';
import { runSql } from '../support/databases';
import { newLeague } from '../support/leagues';
import { block, newTournament, stepladder } from '../support/tournaments';
import { startCompetitionDisplays, startDisplays } from './displays';
import { FAULTS } from './faults';
import { type Random, Scorers } from './scorers';
import { startSite } from './site';

const OPEN_LANES = [1, 2, 3];
const LEAGUE_LANE = 5;
const TOURNAMENT_LANE = 7;
const CHANGES_BETWEEN_FAULTS = 12;

function seeded(seed: number): Random {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_007 });
  let used = 0;
  return (below) => numbers[used++ % numbers.length]! % below;
}

/** The seed fixes the faults. Where each falls among the changes is up to the machine. */
export async function runChaos(seed: number, faults: number, report: (line: string) => void) {
  const site = await startSite();
  const { leagueId, created } = await newLeague(
    site.servers[0]!.process.api,
    [[150], [150]],
    { games: 2 },
    { weeks: 60, firstLane: LEAGUE_LANE },
  );
  const matchIds = created.schedule.map(({ matchId }) => matchId);
  const tournament = await newTournament(site.servers[0]!.process.api, 2, [
    block(),
    block(24),
    stepladder(),
  ]);
  for (const stage of [1, 2, 3])
    await tournament.assign(TOURNAMENT_LANE, TOURNAMENT_LANE + 1, { stage });
  const { tournamentId } = tournament;
  const pairs = [LEAGUE_LANE, TOURNAMENT_LANE].flatMap((lane) => [lane, lane + 1]);
  const checkDisplays = startDisplays(site, [...OPEN_LANES, ...pairs]);
  const checkCompetitions = startCompetitionDisplays(site, leagueId, matchIds, tournamentId);
  const scorers = new Scorers(site, seeded(seed + 1));
  const { promised } = scorers;
  const bowling = Promise.all([
    ...OPEN_LANES.map((lane) => scorers.bowlOn(lane)),
    scorers.bowlMatches(matchIds, LEAGUE_LANE),
    scorers.bowlStages(tournamentId, [1, ...Array(24).fill(2), 3], TOURNAMENT_LANE),
  ]);
  bowling.catch((error) => promised.fail(error));
  const untilMoreAreMade = () => {
    const target = promised.all.length + CHANGES_BETWEEN_FAULTS;
    return promised.until(() => promised.all.length >= target);
  };

  const random = seeded(seed);
  const deck: string[] = [];
  try {
    for (let count = 1; count <= faults; count++) {
      await untilMoreAreMade();
      // Drawn as from a deck, so that a short run meets every kind.
      if (deck.length === 0) deck.push(...Object.keys(FAULTS));
      const [name] = deck.splice(random(deck.length), 1) as [string];
      // One in thirty outlasts the server's own time-outs.
      const [server, lasts] = [random(2), random(30) === 0 ? 8000 : 100 + random(700)];
      report(`${count}: ${name} (server ${server + 1}), after ${promised.all.length} changes`);
      await FAULTS[name]!(site, site.servers[server]!, lasts);
    }
    await untilMoreAreMade();
  } finally {
    scorers.isOver = true;
  }
  await bowling;

  const updates = await checkDisplays();
  await checkCompetitions();
  const rows = await runSql(site.cluster.url, 'select game_id, version, change::json from events');
  const line = (...parts) => parts.join(' ');
  assert.equal(
    rows
      .map(({ game_id, version, change }) => line(game_id, version, change.kind, change.ball?.pins))
      .sort()
      .join('\n'),
    promised.all
      .map(({ gameId, version, kind, pins }) => line(gameId, version, kind, pins))
      .sort()
      .join('\n'),
  );
  return { changes: rows.length, updates };
}
