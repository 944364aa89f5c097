import { schema } from '../../src/api/schema';
import { overEvents, overHttp, overSocket } from '../support/clients';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import {
  floorReadsOf,
  moreThingsFor,
  mutationsOn,
  OTHER_READS,
  personalReadsOf,
} from '../support/operations';
import { bowlAlone, newPlayer } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';

const operationsOn = (things) => ({
  ...floorReadsOf(things),
  ...personalReadsOf(things),
  ...OTHER_READS,
  ...mutationsOn(things),
});

const ALL = Object.keys(operationsOn({}));
const FLOOR = [...Object.keys(floorReadsOf({})), 'requestPairing', 'collectPairing'];
const PERSONAL = Object.keys(personalReadsOf({}));
const EVERY_READ = [...FLOOR, ...PERSONAL, 'games'];
const SCORING = [
  'rollBall',
  'rollBall by lane',
  'correctFrame',
  'undo',
  'addBowler',
  'updateBowler',
  'offerClaim',
  'claimBowler',
  'removeBowler',
  'stopGame',
  'resetPins',
  'callDesk',
  'endCall',
  'createPlayer',
];
const RUNNING_A_LANE = [...SCORING, 'setPractice', 'createGame'];
const SENSING = [
  'rollBall by lane',
  'reportDeck',
  'reportEquipment',
  'resetPins',
  'callDesk',
  'endCall',
];
const AT_THE_COUNTER = [
  ...RUNNING_A_LANE.filter((name) => !/claim/i.test(name)),
  'createGame with no lane',
  'updateBowler to a stranger',
  'setAllowance',
  'setOutOfOrder',
  'openLane',
  'clearLane',
  'moveVisit',
  'moveGame',
  'moveMatch',
  'startMatch',
  'startStageGames',
];
const ORGANISING = [
  ...FLOOR,
  'createPlayer',
  'changes',
  'player',
  'players after one',
  'leagues of a player',
  'tournaments of a player',
];
const OF_A_LEAGUE = [
  'league',
  'leagues after one',
  'leagueUpdated',
  'updateLeague',
  'saveTeam',
  'saveMember',
  'scheduleWeek',
  'reschedule',
  'withdrawTeam',
  'adjustStandings',
  'moveMember',
  'removeMember',
  'setLineup',
  'enterScores',
  'forfeitMatch',
  'moveMatch',
  'startMatch',
  'resetMatch',
];
const OF_A_TOURNAMENT = [
  'tournament',
  'tournaments after one',
  'tournamentUpdated',
  'updateTournament',
  'enterStageScores',
  'breakTie',
  'saveEntry',
  'assignLanes',
  'startStageGames',
  'resetStage',
  'removeEntry',
];

/** Who, the grant of their token, and all that they may do. */
const CALLERS: [string, ((things) => object) | undefined, string[]][] = [
  ['the staff token', undefined, ALL],
  ['no token', undefined, FLOOR],
  ['a desk', () => ({ role: 'DESK' }), ALL.filter((name) => name !== 'issueToken for a desk')],
  ['the counter', () => ({ role: 'COUNTER' }), [...EVERY_READ, ...AT_THE_COUNTER]],
  [
    "the league's organiser",
    ({ leagueId }) => ({ role: 'ORGANISER', leagueId }),
    [...ORGANISING, ...OF_A_LEAGUE],
  ],
  [
    "the tournament's organiser",
    ({ tournamentId }) => ({ role: 'ORGANISER', tournamentId }),
    [...ORGANISING, ...OF_A_TOURNAMENT],
  ],
  [
    "another league's organiser",
    ({ otherLeagueId }) => ({ role: 'ORGANISER', leagueId: otherLeagueId }),
    [...FLOOR, 'createPlayer', 'changes'],
  ],
  ['a viewer', () => ({ role: 'VIEWER' }), EVERY_READ],
  ['a pinsetter', () => ({ role: 'PINSETTER' }), [...FLOOR, ...SENSING]],
  ["the pair's pinsetter", () => ({ role: 'PINSETTER', lane: 2 }), [...FLOOR, ...SENSING]],
  ["another pair's pinsetter", () => ({ role: 'PINSETTER', lane: 3 }), FLOOR],
  ["the lane's token", () => ({ lane: 1 }), [...FLOOR, ...RUNNING_A_LANE]],
  ["another lane's token", () => ({ lane: 2 }), [...FLOOR, 'createPlayer']],
  ["the visit's link", () => ({ lane: 1, endsWithVisit: true }), [...FLOOR, ...RUNNING_A_LANE]],
  ["another visit's link", () => ({ lane: 2, endsWithVisit: true }), [...FLOOR, 'createPlayer']],
  ["the game's token", ({ gameId }) => ({ gameId }), [...FLOOR, ...SCORING]],
  [
    "another game's token",
    ({ otherGameId }) => ({ gameId: otherGameId }),
    [...FLOOR, 'createPlayer'],
  ],
  [
    "the player's pass",
    ({ playerId }) => ({ role: 'PLAYER', playerId }),
    [...FLOOR, ...PERSONAL, 'setPlayerPublic', 'tokens', 'recordScores', 'removeScore'],
  ],
  [
    "another player's pass",
    ({ twinId }) => ({ role: 'PLAYER', playerId: twinId }),
    [...FLOOR, 'tokens'],
  ],
];

async function startCentre() {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  await api.send(d.OpenLaneDocument, { lane: 1 });
  const game = await startGame(api, 1, ['A', 'B']);
  const { leagueId, ids, match } = await newLeague(api, [[150], [150]], {}, { firstLane: 11 });
  const tournament = await newTournament(api, 2, [block()]);
  await tournament.save('E1', { entry: { members: [{ playerId: ids.A1 }] } });
  await tournament.assign(31, 32);
  await tournament.start();
  const things = {
    tournamentId: tournament.tournamentId,
    entryIds: Object.values(tournament.ids),
    stageGameId: (await tournament.gameOn(31)).id,
    ...game,
    leagueId,
    matchId: match.matchId,
    teamId: ids.A,
    playerId: ids.A1!,
    twinId: await newPlayer(api, 'Twin'),
    ...(await moreThingsFor(api, ids.A1!)),
    otherLeagueId: (await newLeague(api, [[150], [150]], {}, { firstLane: 41 })).leagueId,
    otherGameId: (await bowlAlone(api, { playerId: ids.A1 }, [])).gameId,
  };
  return { api, url, things };
}

test('every root field of the schema has a row', () => {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const fields = roots.flatMap((type) => Object.keys(type!.getFields()));
  expect(new Set(ALL.map((name) => name.split(' ')[0]))).toEqual(new Set(fields));
});

describe.each(['HTTP and event streams', 'WebSocket'])('over %s', (transport) => {
  async function outcomesOf(url: string, token: string | undefined, operations) {
    const socket = transport === 'WebSocket' && overSocket(url, token);
    const outcomes = {};
    for (const [name, [document, variables]] of Object.entries<[unknown, object]>(operations)) {
      const client = socket || (name.includes('Updated') ? overEvents : overHttp)(url, token);
      outcomes[name] = (await client.refusal(String(document), variables))?.code ?? 'allowed';
    }
    return outcomes;
  }

  test.each(CALLERS)('every operation with %s', async (who, grantFor, allowed) => {
    const { api, url, things } = await startCentre();
    // So that there are kept and shared answers to leak.
    await outcomesOf(url, STAFF_TOKEN, personalReadsOf(things));
    const issued =
      grantFor &&
      (await api.send(d.IssueTokenDocument, { role: 'SCORER', label: who, ...grantFor(things) }));
    const token = who === 'the staff token' ? STAFF_TOKEN : issued?.token;
    const refusal = token ? 'FORBIDDEN' : 'UNAUTHENTICATED';
    const operations = operationsOn(things);
    // The counter may not assign lanes, so its stage is one that has them already.
    if (who === 'the counter') {
      const ready = await newTournament(api, 2, [block()]);
      await ready.assign(33, 34);
      Object.assign(operations.startStageGames![1]!, { tournamentId: ready.tournamentId });
    }
    expect(await outcomesOf(url, token, operations)).toEqual(
      Object.fromEntries(ALL.map((name) => [name, allowed.includes(name) ? 'allowed' : refusal])),
    );
  });

  test('anyone reads what is public', async () => {
    const { api, url, things } = await startCentre();
    await api.send(d.SetPlayerPublicDocument, { playerId: things.playerId, isPublic: true });
    await api.send(d.UpdateLeagueDocument, { leagueId: things.leagueId, isPublic: true });
    await api.send(d.UpdateTournamentDocument, {
      tournamentId: things.tournamentId,
      isPublic: true,
    });
    expect(await outcomesOf(url, undefined, personalReadsOf(things))).toEqual(
      Object.fromEntries(PERSONAL.map((name) => [name, 'allowed'])),
    );
  });
});

test("a proxy's Basic authorization counts as no token", async () => {
  const { url } = await startCentre();
  const response = await fetch(`${url}/graphql?query={caller{isStaff}}`, {
    headers: { authorization: 'Basic YTpi' },
  });
  expect(await response.json()).toEqual({ data: { caller: { isStaff: false } } });
});

test('pages ask not to be indexed', async () => {
  const { url } = await startTestService();
  expect(await (await fetch(`${url}/players/1`)).text()).toContain(
    '<meta name="robots" content="noindex">',
  );
});
