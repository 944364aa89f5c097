import assert from 'node:assert/strict';
import Database from 'better-sqlite3';
import { recordOf } from '../../../src/league/fixture';
import { figuredIn, organiserOf } from '../../../src/league/season';
import { withScores } from '../../../src/match/paper';
import { GetSheetDocument } from '../../support/documents';
import { ROLL_OR_UNDO } from '../../support/greedy';
import { bigLeague } from '../../support/seasons';
import { BUILDS, type Contender, LIVE_LANES, newFile, start } from '../contenders';
import { interleave, median, printTarget, progress, range, Samples } from '../report';
import { CREATE } from '../workload';

const LARGEST = { teams: 64, weeks: 60, roster: 20, rules: { teamSize: 8, games: 6 } };

const scoresFor = ({ teamSize, games }, seed: number) =>
  range(games).flatMap((game) =>
    range(teamSize).map((position) => ({
      game,
      position,
      pins: 100 + ((37 * (seed + 8 * game + position)) % 151),
    })),
  );

/** Enters a stopped server's league from paper, straight into its file, as the API would take minutes. */
function bowl(file: string, id: string, isWanted: (week: number) => boolean) {
  const db = new Database(file);
  const league = JSON.parse(
    db.prepare('select body from leagues where id = ?').pluck().get(id) as string,
  );
  const season = { league, fixtures: [], storedFixtures: [], players: new Map() };
  const save = db.prepare('update matches set body = ?, fixture = ? where id = ?');
  db.exec('begin');
  for (const [index, body] of db
    .prepare('select body from matches where league_id = ?')
    .pluck()
    .all(id)
    .entries()) {
    let match = JSON.parse(body as string);
    if (!isWanted(match.week)) continue;
    for (const { teamId, lane } of match.sides)
      match = withScores(
        match,
        organiserOf(season, match),
        { teamId, scores: scoresFor(league.rules, index + 50 * lane) },
        0,
      );
    const record = recordOf(match, figuredIn(season, match), []);
    save.run(JSON.stringify(record.match), JSON.stringify(record.fixture), match.id);
  }
  db.exec('commit').close();
}

/** Each server has just started, and has answered the same query only for a small league. */
async function standingSheet() {
  const file = newFile();
  const writer = await start(LIVE_LANES, file);
  const small = await bigLeague(writer, { teams: 2, weeks: 1, weeksBowled: 1 });
  const { id } = await bigLeague(writer, { teams: 32, weeks: 36 });
  const other = await bigLeague(writer, { teams: 32, weeks: 36 });
  await writer.stop();
  for (const each of [id, other.id]) bowl(file, each, () => true);

  const times = new Samples('The standing sheet of 32 teams in week 36, ms');
  for (const round of range(9)) {
    progress(`the standing sheet, round ${round}`);
    const server = await start(LIVE_LANES, file);
    await server.send(String(GetSheetDocument), { id: small.id });
    for (const [when, leagueId] of [
      ['not read before', id],
      ['read before', id],
      ['another, not read before', other.id],
    ] as const) {
      const began = performance.now();
      const { sheet } = await server.send(String(GetSheetDocument), { id: leagueId });
      times.add(when, performance.now() - began);
      assert.deepEqual(
        [sheet.week, sheet.lines.length, sheet.lines[0].member.games],
        [36, 128, 108],
      );
    }
    await server.stop();
  }
  times.print();
  printTarget('not read before', times.median('not read before'), { most: 50 });
}

/** The longest that any roll takes while `change` is under way. */
async function slowestRollDuring({ send }: Contender, id: string, change: () => Promise<unknown>) {
  let [slowest, isOver] = [0, false];
  const changing = change().finally(() => (isOver = true));
  while (!isOver) {
    for (const query of ROLL_OR_UNDO.toReversed()) {
      const began = performance.now();
      await send(query, { id });
      slowest = Math.max(slowest, performance.now() - began);
    }
  }
  await changing;
  return slowest;
}

async function largestLeague() {
  progress('entering the largest league');
  const file = newFile();
  const writer = await start(LIVE_LANES, file);
  const [{ id, schedule }, unbowled] = [
    await bigLeague(writer, LARGEST),
    await bigLeague(writer, LARGEST),
  ];
  await writer.stop();
  bowl(file, id, (week) => week > 1 && week < 60);

  const server = await start(LIVE_LANES, file);
  const { game } = await server.send(CREATE, { lane: 999 });
  const send = (field: string, args: string, types = '', variables = {}) =>
    server.send(`mutation ${types} { ${field}(${args}) { id } }`, variables);
  const [league, [late, last]] = [
    `leagueId: "${id}"`,
    [1, 60].map((week) => schedule.filter((each) => each.week === week)),
  ];
  const enter = ({ matchId, teamIds }, side: number) =>
    send(
      'enterScores',
      `matchId: "${matchId}", teamId: "${teamIds[side]}", scores: $scores, refigureLater: true`,
      '($scores: [ScoreInput!]!)',
      { scores: scoresFor(LARGEST.rules, side) },
    );
  const changes: Record<string, (round: number) => Promise<unknown>> = {
    'updateLeague, the rules': (round) =>
      send('updateLeague', `${league}, rules: { teamGamePoints: ${round} }`),
    'updateLeague, the lanes of 60 weeks': (round) =>
      send('updateLeague', `leagueId: "${unbowled.id}", firstLane: ${2 * round + 1}`),
    saveMember: () => send('saveMember', `${league}, member: { name: "Sub" }`),
    'reschedule, 60 weeks': (round) =>
      send('reschedule', `${league}, week: 1, date: "2027-01-0${round}", andLater: true`),
    withdrawTeam: (round) =>
      send(
        'withdrawTeam',
        `leagueId: "${unbowled.id}", teamId: "${unbowled.schedule[round]!.teamIds[0]}", fromWeek: 1`,
      ),
    startMatch: (round) => send('startMatch', `matchId: "${last![round]!.matchId}"`),
    'enterScores, refiguring 58 weeks': (round) =>
      enter(late![round]!, 0).then(() => enter(late![round]!, 1)),
  };
  console.log('\nThe slowest roll during a change to the largest league, ms, in five tries');
  for (const [name, change] of Object.entries(changes)) {
    const times: number[] = [];
    for (const round of range(5))
      times.push(await slowestRollDuring(server, game.id, () => change(round)));
    printTarget(`${name} (median ${median(times).toFixed()}), worst`, Math.max(...times), {
      most: 100,
    });
  }
  await server.stop();
}

export async function newSeason() {
  const slowest = new Samples('The slowest roll while the largest league is created, ms');
  const servers = await Promise.all(BUILDS.map((build) => start(build)));
  await interleave('the largest league', 7, servers, async (server) => {
    const { game } = await server.send(CREATE, {});
    slowest.add(
      server.name,
      await slowestRollDuring(server, game.id, () =>
        bigLeague(server, { ...LARGEST, selection: 'id' }),
      ),
    );
  });
  for (const server of servers) await server.stop();
  slowest.print();
  printTarget('ours', slowest.median(LIVE_LANES), { most: 100 });
}

export async function seasons() {
  await standingSheet();
  await largestLeague();
}
