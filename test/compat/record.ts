import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { schema } from '../../src/api/schema';
import { CURRENT_FORMAT } from '../../src/store/formats/migrations';
import { type Api, overHttp, overSocket } from '../support/clients';
import { INITDB } from '../support/cluster';
import { newPostgresDatabase } from '../support/databases';
import * as documents from '../support/documents';
import { ROOT, scratchPath } from '../support/files';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { runCli } from '../support/processes';
import { everyField } from '../support/schemas';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { block, newTournament, stepladder } from '../support/tournaments';

// Records the fixtures of a new storage format: see docs/development.md. It never overwrites any.

/** Wording may change, and so may the times and ids that a replay makes anew. */
const lasting = (answer: object, unstable: string[]) =>
  JSON.parse(
    JSON.stringify(answer, (key, value) =>
      ['summary', 'message', 'locations', ...unstable].includes(key) ? undefined : value,
    ),
  );

const SENSED_BALL = {
  lane: 41,
  standing: [10],
  speedKmh: 27.5,
  isFreshRack: false,
  key: 'a reading',
};

async function bowlEveryKindOfEvent(database: string) {
  const { api, url, stop } = await startTestService({ database, staffToken: STAFF_TOKEN });
  const { token } = await api.send(documents.IssueTokenDocument, {
    role: 'SCORER',
    label: 'Pinsetter 1',
    lane: 1,
    validForSeconds: 2 ** 31 - 1,
  });
  await (await startGame(api, 1, ['Perfect'])).finish();
  const { gameId, bowlerIds } = await startGame(api, 1, ['Zoë', '李', 'Leaver']);
  const [bowlerId, second, third] = bowlerIds as [string, string, string];
  const keyedBall = { lane: 1, standing: [7, 10], key: 'a stored key' };
  await overHttp(url, token).send(documents.RollBallDocument, keyedBall);
  await api.send(documents.RollBallDocument, { gameId, foul: true });
  await api.send(documents.CorrectFrameDocument, {
    gameId,
    bowlerId,
    frame: 1,
    balls: [{ pins: 10 }],
  });
  await api.send(documents.UndoDocument, { gameId });
  await api.send(documents.AddBowlerDocument, { gameId, bowler: { name: 'Late', handicap: 20 } });
  await api.send(documents.UpdateBowlerDocument, {
    gameId,
    bowlerId: second,
    name: 'Renamed',
    handicap: -5,
    status: 'SKIPPED',
  });
  await api.send(documents.RemoveBowlerDocument, { gameId, bowlerId: third });
  await api.send(documents.MoveGameDocument, { gameId, lane: 2 });
  for (const ruleset of ['NO_SPARE_BONUS', 'CURRENT_FRAME'] as const) {
    const { game } = await api.send(documents.CreateGameDocument, { ruleset });
    for (const pins of [10, 10, 3, 4, 6, 4])
      await api.send(documents.RollBallDocument, { gameId: game.id, pins });
    await api.send(documents.StopGameDocument, { gameId: game.id });
  }
  const playerId = await addPeople(api);
  const { leagueId, matchId } = await addLeague(api);
  const tournamentId = await addTournament(api);
  const { link, pass } = await addVisit(api, url);
  await addService(api, playerId, leagueId);
  const { endCursor } = (await api.send(documents.GetGamesDocument, { first: 2 })).pageInfo;
  await stop();
  return {
    token,
    link,
    pass,
    leagueId,
    matchId,
    tournamentId,
    playerId,
    gameId,
    bowlerId,
    keyedBall,
    endCursor,
  };
}

async function addPeople(api: Api) {
  const [kept, erased] = [await newPlayer(api, 'Søren'), await newPlayer(api, 'Forgotten')];
  await bowlAlone(api, { playerId: kept }, [[7, 10], [], ...STRIKES(11)], { lane: 3 });
  await api.send(documents.ClearLaneDocument, { lane: 3 });
  await bowlAlone(api, { playerId: erased, strikeAt: 9 }, [9]);
  await api.send(documents.ErasePlayerDocument, { playerId: erased });
  const { id } = await api.send(documents.IssueTokenDocument, {
    role: 'DESK',
    label: 'Lost',
    validForSeconds: 2 ** 31 - 1,
  });
  await api.send(documents.RevokeTokenDocument, { id });
  return kept;
}

async function addVisit(api: Api, url: string) {
  await api.send(documents.OpenLaneDocument, { lane: 21, label: 'Birthday' });
  const grant = { role: 'SCORER', label: 'Guests', lane: 21, endsWithVisit: true } as const;
  const { token: link } = await api.send(documents.IssueTokenDocument, grant);
  const guests = overHttp(url, link);
  const { gameId, bowlerId } = await startGame(guests, 21, ['Twin']);
  const { player, pass } = await guests.send(documents.ClaimBowlerDocument, { gameId, bowlerId });
  const intoPlayerId = await newPlayer(api, 'Kept twin');
  await api.send(documents.MergePlayersDocument, { playerId: player.id, intoPlayerId });
  await api.send(documents.SetPlayerPublicDocument, { playerId: intoPlayerId, isPublic: true });
  await guests.send(documents.StopGameDocument, { gameId });
  const next = await startGame(guests, 21, ['Twin', 'Friend']);
  await guests.send(documents.OfferClaimDocument, { gameId: next.gameId, bowlerId: next.bowlerId });
  await api.send(documents.MoveVisitDocument, { fromLane: 21, toLane: 22 });
  await api.send(documents.SetPracticeDocument, { lane: 22, isPractice: true });
  return { link, pass: pass!.token };
}

async function addService(api: Api, playerId: string, leagueId: string) {
  await api.send(documents.OpenLaneDocument, { lane: 41, minutes: 60, games: 2 });
  await api.send(documents.ClearLaneDocument, { lane: 41 });
  await api.send(documents.OpenLaneDocument, { lane: 41, minutes: 60, games: 2 });
  await startGame(api, 41, ['Sensed']);
  await api.send(documents.ReportDeckDocument, { lane: 41, standing: [7], msAgo: 60_000 });
  await api.send(documents.ReportDeckDocument, SENSED_BALL);
  await api.send(documents.ReportEquipmentDocument, { lanes: [43], fault: 'Relay' });
  await api.send(documents.ResetPinsDocument, { lane: 41 });
  await api.send(documents.CallDeskDocument, { lane: 41, reason: 'PINS' });
  await api.send(documents.SetOutOfOrderDocument, { lane: 42, reason: 'Belt' });
  const { code: pairingCode } = await api.send(documents.RequestPairingDocument);
  await api.send(documents.IssueTokenDocument, {
    role: 'ORGANISER',
    label: 'Secretary',
    leagueId,
    renews: true,
    pairingCode,
    page: '/leagues',
  });
  await api.send(documents.IssueTokenDocument, { role: 'COUNTER', label: 'Counter' });
  const at = '2026-03-01T19:00:00Z';
  await api.send(documents.RecordScoresDocument, {
    playerId,
    scores: [
      { at, pins: 150, place: 'Far Lanes' },
      { at, notation: '(8)1 X X X X X X X X XXX' },
    ],
  });
}

async function addLeague(api: Api) {
  const { leagueId, ids, match, inWeek } = await newLeague(
    api,
    [[150], [null], [170]],
    { games: 2, placeGamePoints: 2 },
    { firstLane: 11, startsOn: '2027-01-12' },
  );
  await inWeek(2).start();
  await api.send(documents.ResetMatchDocument, { matchId: inWeek(2).matchId });
  await match.enter('B', [[null, 'absent']]);
  await match.start();
  await match.lineUp('A', [{ playerId: ids.C1, handicap: 5 }]);
  await match.stop('A');
  await match.start();
  await match.bowl(() => 10);
  await match.enter('A', [[null, 123]]);
  await api.send(documents.RescheduleDocument, {
    leagueId,
    week: 2,
    matchId: inWeek(2).matchId,
    date: '2027-02-01',
  });
  await api.send(documents.WithdrawTeamDocument, { leagueId, teamId: ids.C!, fromWeek: 3 });
  await api.send(documents.SaveMemberDocument, {
    leagueId,
    member: { playerId: ids.A1, priorGames: 3, priorPins: 500, priorHighGame: 200 },
  });
  await api.send(documents.MoveMemberDocument, { leagueId, playerId: ids.B1!, teamId: ids.A });
  await api.send(documents.AdjustStandingsDocument, {
    leagueId,
    adjustments: [{ teamId: ids.B!, week: 1, won: 1.5, reason: 'Ruling' }],
  });
  return { leagueId, matchId: match.matchId };
}

async function addTournament(api: Api) {
  const averages = [
    [150, 160],
    [170, 180],
    [170, 180],
    [170, 180],
  ];
  const t = await newTournament(
    api,
    averages,
    [block(), stepladder({ entrants: 2, isBaker: true })],
    { handicapPercent: 90 },
  );
  await t.save('E4', {
    entry: { name: 'E4', members: [{ name: 'E4a' }, { name: 'Stand-in', average: 180 }] },
  });
  await t.assign(31, 32, { squad: ['E1', 'E4'] });
  await t.start();
  await t.bowl([31]);
  await t.withdraw('E4');
  await t.enter({ E2: [[1], [2]], E3: [[2], [1]] });
  await t.breakTie(['E3', 'E2']);
  await t.assign(33, 34, { stage: 2 });
  await t.start(2);
  await t.reset(2);
  await t.start(2);
  const { game, bowler } = await api.send(documents.RollBallDocument, { lane: 33, pins: 10 });
  const rotation = [{ playerId: t.players.E1b }, { name: 'Sub' }, { name: 'Extra' }];
  await api.send(documents.UpdateBowlerDocument, {
    gameId: game.id,
    bowlerId: bowler!.id,
    rotation,
  });
  return t.tournamentId;
}

test(`records format ${CURRENT_FORMAT}`, async () => {
  const folder = join(__dirname, `format-${CURRENT_FORMAT}`);
  mkdirSync(folder);
  const [database, postgres] = [scratchPath(), await newPostgresDatabase()];
  const {
    token,
    link,
    pass,
    leagueId,
    matchId,
    tournamentId,
    playerId,
    gameId,
    bowlerId,
    keyedBall,
    endCursor,
  } = await bowlEveryKindOfEvent(database);

  copyFileSync(join(ROOT, 'schema/schema.graphql'), join(folder, 'schema.graphql'));
  copyFileSync(database, join(folder, 'sqlite.db'));
  await runCli(['copy', database, postgres]);
  const dump = execFileSync(
    join(dirname(INITDB!), 'pg_dump'),
    ['--no-owner', '--inserts', postgres],
    { encoding: 'utf8' },
  );
  writeFileSync(join(folder, 'postgres.sql'), dump.replace(/^(--.*|\\.*|SET .*|)\n/gm, ''));

  const operations: [
    document: unknown,
    variables: object,
    options?: { token?: string; unstable?: string[] },
  ][] = [
    [`{ games ${everyField(schema, 'GameConnection')} }`, {}],
    [documents.GetGamesDocument, { after: endCursor, bowlerName: 'ZOË' }],
    [documents.GetHighScoresDocument, {}],
    [documents.GetLanesDocument, {}],
    [documents.FindPlayersDocument, { search: 'soren' }],
    [documents.GetPlayerStatsDocument, { playerId }],
    [documents.GetPlayerScoresDocument, { playerId, withOwn: true }],
    [
      documents.GetLaneUseDocument,
      { since: '2026-01-01T00:00:00Z', until: '2100-01-01T00:00:00Z' },
      { unstable: ['minutes'] },
    ],
    [documents.WatchScorerDocument, { lane: 41 }],
    [documents.ReportDeckDocument, { ...SENSED_BALL, msAgo: 5000 }],
    [documents.GetTokensDocument, {}, { unstable: ['lastUsedAt'] }],
    [documents.GetChangesDocument, {}],
    [documents.GetLeagueDocument, { id: leagueId }],
    [documents.GetSheetDocument, { id: leagueId }],
    [documents.WatchMatchDocument, { matchId }],
    [documents.GetTournamentDocument, { id: tournamentId }],
    [documents.GetEntriesDocument, { id: tournamentId }],
    ...[token, link, pass].map((each): (typeof operations)[number] => [
      documents.GetCallerDocument,
      {},
      { token: each, unstable: ['lastUsedAt', 'expiresAt'] },
    ]),
    [documents.FindPlayersDocument, {}, { token: link }],
    [documents.WatchPartyDocument, { lane: 22 }],
    [documents.GetLaneDocument, { number: 1 }],
    [documents.ScoreSheetDocument, { notation: 'X, 7/, S81, F9' }],
    [documents.ScoreSheetDocument, { notation: '72 10' }],
    [documents.WatchLaneDocument, { lane: 1 }],
    [documents.RollBallDocument, keyedBall, { token }],
    [documents.RollBallDocument, { lane: 2, pins: 1 }, { token }],
    [documents.RollBallDocument, { lane: 2, pins: 11 }],
    [documents.RollBallDocument, { gameId, pins: 1, version: 1 }],
    [documents.CreateGameDocument, { lane: 2 }],
    [documents.UndoDocument, { gameId }],
    [documents.RollBallDocument, { gameId, bowlerId, pins: 10 }],
    [documents.MoveGameDocument, { gameId, lane: 1 }],
    [documents.CreateGameDocument, { lane: 2 }, { unstable: ['id'] }],
  ];
  const { url } = await startTestService({ database, staffToken: STAFF_TOKEN });
  const lines: string[] = [];
  for (const [document, variables, { token = STAFF_TOKEN, unstable = [] } = {}] of operations) {
    const query = String(document).replace(/\s+/g, ' ').trim();
    const answer = lasting(await overSocket(url, token).attempt(query, variables), unstable);
    lines.push(`${JSON.stringify({ token, query, variables, answer })}\n`);
  }
  writeFileSync(join(folder, 'operations.jsonl'), lines.join(''));
  expect(lines).toHaveLength(operations.length);
});
