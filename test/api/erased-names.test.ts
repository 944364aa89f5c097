import Database from 'better-sqlite3';
import { schema } from '../../src/api/schema';
import { overHttp } from '../support/clients';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { everyField } from '../support/schemas';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { block, tournamentAt } from '../support/tournaments';

const NAME = 'Zoë Quixley';
const TRACE = /quixley/i;

async function everyAnswer(api) {
  const roots = { games: 'GameConnection', lanes: 'Lane', players: 'Player', tokens: 'Token' };
  const answers = await Promise.all([
    ...Object.entries(roots).map(([field, type]) =>
      api.send(
        `{ ${field}${field === 'games' ? '(first: 12)' : ''} ${field === 'lanes' ? '{ visit { label } }' : everyField(schema, type)} }`,
      ),
    ),
    api.send('{ leagues { teams { name } adjustments { reason } members { player { name } } } }'),
    api.send('{ tournaments { entries { name members { player { name } } } } }'),
  ]);
  return JSON.stringify(answers);
}

async function singles(api, teams, teamSize = 1) {
  const league = await api.send(d.CreateLeagueDocument, {
    name: 'L',
    weeks: 1,
    firstLane: 21,
    rules: { teamSize },
    teams,
  });
  const names = async () =>
    (await api.send(d.GetLeagueDocument, { id: league.id })).teams.map(({ name }) => name);
  return { leagueId: league.id, teams: league.teams, names };
}

describeOnEachStore('an erased name', (newDatabase) => {
  test('is gone from every place that it can go', async () => {
    const database = await newDatabase();
    const { api, url, stop } = await startTestService({ database, staffToken: STAFF_TOKEN });
    const playerId = await newPlayer(api, NAME);
    const other = { name: 'Other', roster: [{ name: 'O' }] };

    // A visit that has moved on from the game's lane, and a card that she has left.
    await api.send(d.OpenLaneDocument, { lane: 1, label: 'Quixley party' });
    const rotation = [{ playerId }, { name: 'Bo' }];
    const { game } = await api.send(d.CreateGameDocument, {
      lane: 1,
      bowlers: [{ name: "ZOE  QUIXLEY's five", rotation }],
    });
    const card = { gameId: game.id, bowlerId: game.bowlers[0]!.id };
    await api.send(d.UpdateBowlerDocument, { ...card, rotation: [{ name: 'Cy' }, { name: 'Bo' }] });
    await api.send(d.StopGameDocument, { gameId: game.id });
    await startGame(api, 1, ['Bo']);
    await api.send(d.MoveVisitDocument, { fromLane: 1, toLane: 5 });

    // Her own pass claims a game, so its label could be an event's actor.
    const { token: pass } = await api.send(d.IssueTokenDocument, {
      role: 'PLAYER',
      label: NAME,
      playerId,
    });
    const { gameId, bowlerId } = await startGame(api, 7, ['Quixley']);
    const ticket = await api.send(d.OfferClaimDocument, { gameId, bowlerId });
    await overHttp(url, pass).send(d.ClaimBowlerDocument, { gameId, bowlerId, ticket, pass });

    const removed = await singles(api, [{ name: 'Quixley', roster: [{ playerId }] }, other]);
    await api.send(d.RemoveMemberDocument, { leagueId: removed.leagueId, playerId });
    await api.send(d.AdjustStandingsDocument, {
      leagueId: removed.leagueId,
      adjustments: [{ teamId: removed.teams[0].id, week: 1, won: 1, reason: `${NAME} was late` }],
    });
    await singles(api, [{ name: NAME, roster: [{ playerId }, { name: 'Reserve' }] }, other]);
    const moved = await singles(api, [{ name: `Team ${NAME}`, roster: [{ playerId }] }, other], 4);
    await api.send(d.MoveMemberDocument, {
      leagueId: moved.leagueId,
      playerId,
      teamId: moved.teams[1].id,
    });

    // She is replaced before she bowls, and the entry's cards keep its name, one of them through a reset.
    const { id } = await api.send(d.CreateTournamentDocument, {
      name: 'T',
      rules: { teamSize: 2 },
      stages: [block(2, { isBaker: true })],
      entries: [
        { name: `${NAME} & Bo`, members: [{ playerId }, { name: 'Bo' }] },
        { members: [{ name: 'P' }, { name: 'Q' }] },
      ],
    });
    const t = await tournamentAt(api, id);
    await t.save(`${NAME} & Bo`, {
      entry: { name: `${NAME} & Bo`, members: [{ name: 'Cy' }, { name: 'Bo' }] },
    });
    expect(await api.send(d.FindTournamentsDocument, { playerId })).toEqual([]);
    await t.assign(11, 12);
    await t.start();
    await t.reset();
    await t.start();
    expect(await everyAnswer(api)).toMatch(TRACE);

    await api.send(d.ErasePlayerDocument, { playerId });
    expect(await everyAnswer(api)).not.toMatch(TRACE);
    expect([
      await t.namesOn(11),
      (await api.send(d.GetGameDocument, { id: game.id }))!.bowlers[0]!.name,
    ]).toEqual(['Cy / Bo', 'Cy / Bo']);
    await stop();
    expect(await contentsOf(database)).not.toMatch(TRACE);
  });
});

test('a team keeps a name that is not theirs, and so does one that they were never in', async () => {
  const { api } = await startTestService();
  const playerId = await newPlayer(api, 'Ann');
  const stranger = { name: "Ann's Aces", roster: [{ name: 'Bo' }] };
  const leagues = [
    await singles(api, [{ name: 'Strikers', roster: [{ playerId }] }, stranger], 4),
    await singles(api, [{ name: 'Annex', roster: [{ playerId }, { name: 'Reserve' }] }, stranger]),
    await singles(api, [{ name: 'Hook', roster: [{ playerId }] }, stranger]),
  ];
  await api.send(d.ErasePlayerDocument, { playerId });
  expect(await Promise.all(leagues.map(({ names }) => names()))).toEqual([
    ['Strikers', "Ann's Aces"],
    ['Annex', "Ann's Aces"],
    ['Erased', "Ann's Aces"],
  ]);
});

test('a typed bowler who was removed is found and erased, with the label of their visit', async () => {
  const { api } = await startTestService();
  await api.send(d.OpenLaneDocument, { lane: 1, label: 'Birthday' });
  await api.send(d.OpenLaneDocument, { lane: 2, label: 'Others' });
  const { gameId, bowlerId } = await startGame(api, 1, [NAME, 'Bo']);
  await api.send(d.RemoveBowlerDocument, { gameId, bowlerId });
  const find = async () =>
    (await api.send(d.ListGamesDocument, { bowlerName: 'zoe   quixley' })).edges;
  expect((await find())[0]!.node.pastNames[0]).toMatchObject({ bowlerId, name: NAME });
  await api.send(d.EraseBowlerDocument, { gameId, bowlerId });
  expect([await find(), await api.send('{ lanes { visit { label } } }')]).toEqual([
    [],
    [{ visit: { label: null } }, { visit: { label: 'Others' } }],
  ]);
});

test('a name that a reader kept in the file at the stop is reported, and goes at the next start', async () => {
  const database = scratchPath();
  const first = await startTestService({ database });
  const playerId = await newPlayer(first.api, NAME);
  const reader = new Database(database, { readonly: true });
  reader.exec('begin');
  reader.prepare('select * from players').all();
  await first.api.send(d.ErasePlayerDocument, { playerId });
  await first.stop();
  expect(first.logged).toContainEqual(
    expect.objectContaining({ msg: expect.stringContaining('until the next start') }),
  );
  reader.close();
  await startTestService({ database });
  expect(await contentsOf(database)).not.toMatch(TRACE);
});

test('a team that is named after someone loses that name, although they have been renamed and merged since', async () => {
  const { api } = await startTestService();
  const { leagueId, ids, read } = await newLeague(api, [
    [150, 150],
    [150, 150],
  ]);
  const [playerId, intoPlayerId] = [ids.A1!, await newPlayer(api, 'Kept')];
  const roster = [{ playerId }, { playerId: ids.A2 }];
  await api.send(d.SaveTeamDocument, {
    leagueId,
    teamId: ids.A,
    team: { name: 'A1 Aces', roster },
  });
  await api.send(d.RenamePlayerDocument, { playerId, name: 'Married' });
  await api.send(d.MergePlayersDocument, { playerId, intoPlayerId });
  await api.send(d.ErasePlayerDocument, { playerId: intoPlayerId });
  expect((await read()).teams.map(({ name }) => name)).toEqual(['Erased', 'B']);
});
