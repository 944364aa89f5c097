import { overSocket } from '../support/clients';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newPlayer } from '../support/people';
import { startTestService } from '../support/service';
import {
  _,
  bad,
  block,
  bracket,
  newTournament,
  refused,
  startTournament,
  stepladder,
} from '../support/tournaments';

const singles = (count: number) =>
  range(1, count).map((each) => ({ members: [{ name: `P${each}` }] }));

test('what cannot be a tournament is refused with the cause, and leaves no player behind', async () => {
  const { api } = await startTestService();
  const cases: [object, object][] = [
    [{ name: ' ' }, bad('cannot be blank')],
    [{ entries: singles(1) }, bad('at least 2')],
    [{ entries: singles(513) }, refused('LIMIT_EXCEEDED', 'at most 512')],
    [{ entries: [...singles(1), { members: [{}] }] }, bad('needs a playerId')],
    [
      { entries: [...singles(1), { members: [{ playerId: 'x' }] }] },
      refused('NOT_FOUND', 'no player'),
    ],
    [{ entries: [...singles(1), { members: [{ name: 'A', average: 301 }] }] }, bad("A's average")],
    [{ rules: { teamSize: 2 } }, bad('entry 1 (P1) has 1')],
    [{ rules: { teamSize: 9 } }, bad('teamSize must be from 1 to 8')],
    [{ rules: { handicapPercent: 90 } }, bad('P1 needs an average')],
    [{ stages: [] }, bad('number of stages')],
    [{ stages: Array(9).fill(block()) }, bad('from 1 to 8')],
    [{ stages: [bracket(), block()] }, bad('only the last stage')],
    [{ stages: [block(25)] }, bad('from 1 to 24')],
    [{ stages: [bracket({ games: 8 })] }, bad('from 1 to 7')],
    [{ stages: [block(), bracket({ entrants: 1 })] }, bad('from 2 to 512')],
    [{ stages: [bracket({ entrants: 2 })] }, bad('first stage takes every entry')],
    [{ stages: [block(3, { isBestOf: true })] }, bad('only duels')],
    [{ stages: [block(1, { isBaker: true })] }, bad('teamSize of 2 or more')],
  ];
  for (const [changes, refusal] of cases) {
    const variables = { name: 'Open', stages: [block()], entries: singles(2), ...changes };
    expect(await api.refusal(d.CreateTournamentDocument, variables)).toMatchObject(refusal);
  }
  expect([
    await api.send(d.FindPlayersDocument),
    await api.send(d.FindTournamentsDocument),
  ]).toEqual([[], []]);
});

test('a bad change to one changes nothing', async () => {
  const t = await startTournament(2, [block(2)]);
  const before = await t.read();
  const twice = { entryId: t.ids.E1!, game: 1, pins: 1 };
  expect(await t.tries.enter({ E1: [100], E2: [301] })).toMatchObject(bad("E2's score"));
  expect(await t.tries.enter({ E1: [1, 2, 3] })).toMatchObject(bad('A game must be from 1 to 2'));
  expect(await t.tries.enter({ nobody: [1] })).toMatchObject(refused('NOT_FOUND', 'no entry'));
  expect(await t.tries.enter({ E1: [1] }, 2)).toMatchObject(refused('NOT_FOUND', 'no stage 2'));
  expect(await t.tries.enter({ E1: [1] }, 1, 1)).toMatchObject(bad('has no duels'));
  expect(
    await t.api.refusal(d.EnterStageScoresDocument, {
      tournamentId: t.tournamentId,
      stage: 1,
      scores: [twice, twice],
    }),
  ).toMatchObject(bad('given twice'));
  expect(await t.tries.save('E1', {})).toMatchObject(bad('Give an entry'));
  expect(
    await t.tries.save(null, { entry: { members: [{ playerId: t.players.E1 }] } }),
  ).toMatchObject(bad('E1 is in the entry E1 already'));
  expect(await t.tries.update({ rules: { teamSize: 2 } })).toMatchObject(bad('new tournament'));
  expect(await t.tries.reset(0)).toMatchObject(refused('NOT_FOUND', 'no stage 0'));
  expect(await t.read()).toEqual(before);
});

test('stages that have begun, and the rules, stay as they are until a reset', async () => {
  const t = await startTournament(3, [block(2), stepladder()]);
  await t.assign(5, 6, { stage: 2 });
  await t.enter({ E1: [100] });
  expect(await t.tries.update({ stages: [block(3)] })).toMatchObject(bad('Qualifying has begun'));
  expect(await t.tries.update({ rules: { crossLane: false } })).toMatchObject(
    bad('crossLane must stay'),
  );
  await t.update({
    name: 'Masters',
    rules: { teamSize: 1 },
    stages: [block(2), stepladder({ entrants: 2 })],
  });
  expect(await t.read()).toMatchObject({
    name: 'Masters',
    stages: [{ status: 'IN_PROGRESS' }, { entrants: 2, pairs: [5] }],
  });
  await t.reset();
  await t.update({ rules: { crossLane: false }, stages: [block(3)] });
  expect(await t.stage()).toMatchObject({ games: 3, status: 'SCHEDULED' });
});

test('a repeated key changes nothing more', async () => {
  const t = await startTournament(2, [block(2)]);
  const late = { entry: { members: [{ name: 'Late' }] }, key: 'late' };
  await Promise.all([t.save(null, late), t.save(null, late)]);
  expect(await t.entries()).toHaveLength(3);
  await t.assign(1, 2);
  const start = () =>
    t.api.send(d.StartStageGamesDocument, { tournamentId: t.tournamentId, stage: 1, key: 'start' });
  await start();
  await t.bowl([1, 2]);
  await start();
  expect((await t.gameOn(1)).status).toBe('COMPLETE');
});

test('a reset or a deletion leaves every game as open play, however many there are', async () => {
  const t = await startTournament(40, [block(2)]);
  const count = async () => {
    const { edges } = await t.api.send(
      '{ games(first: 100) { edges { node { tournamentId status } } } }',
    );
    return [
      edges.length,
      edges.filter(({ node }) => node.tournamentId || node.status === 'IN_PROGRESS').length,
    ];
  };
  const startAndFinish = async () => {
    await t.start();
    await t.enter(Object.fromEntries(Object.keys(t.ids).map((name) => [name, [100]])));
  };
  await t.assign(1, 40);
  await startAndFinish();
  const { version } = await t.read();
  expect((await t.reset()).version).toBeGreaterThan(version);
  expect(await count()).toEqual([40, 0]);
  await startAndFinish();
  const following = overSocket(t.url).subscribe(d.WatchTournamentDocument, {
    tournamentId: t.tournamentId,
  });
  await following.next();
  const remove = () => t.api.send(d.DeleteTournamentDocument, { tournamentId: t.tournamentId });
  expect([await remove(), await remove(), await count(), await t.read()]).toEqual([
    true,
    false,
    [80, 0],
    null,
  ]);
  await expect(following.until(() => false)).rejects.toThrow('complete');
});

test('tournaments are found by name and by player, last created first', async () => {
  const { api } = await startTestService();
  const first = await newTournament(api, 2, [block()], {}, { name: 'Spring Öpen' });
  const second = await newTournament(api, 2, [block()], {}, { name: 'Autumn Open' });
  const find = async (filter: object) =>
    (await api.send(d.FindTournamentsDocument, filter)).map(({ name }) => name);
  expect(await find({ search: 'open' })).toEqual(['Autumn Open', 'Spring Öpen']);
  expect(await find({ after: second.tournamentId })).toEqual(['Spring Öpen']);
  expect(await find({ playerId: first.players.E1 })).toEqual(['Spring Öpen']);
  await first.save('E1', { entry: { members: [{ name: 'Other' }] } });
  expect(await find({ playerId: first.players.E1 })).toEqual([]);
});

test("entered scores count for their players in the place of the card, but not a Baker card's", async () => {
  const t = await startTournament(2, [block(2), block(1, { isBaker: true })], { teamSize: 2 });
  const stats = (name: string) =>
    t.api.send(d.GetPlayerStatsDocument, { playerId: t.players[name]! });
  await t.assign(1, 2);
  await t.start();
  await t.bowl([1, 2]);
  await t.enter({
    E1: [
      [_, 100],
      [200, 210],
    ],
    E2: [
      [_, 1],
      [_, 1],
    ],
  });
  await t.enter({ E1: [300] }, 2);
  expect(await stats('E1a')).toMatchObject({ games: 2, average: 95 });
  expect(await stats('E1b')).toMatchObject({ games: 2, average: 205, highGame: 210 });
});

test('a merge hands an entry over, with its average and its scores', async () => {
  const t = await startTournament([[150], [160]], [block()], { handicapPercent: 100 });
  await t.enter({ E1: [100] });
  const merge = (intoPlayerId: string) =>
    t.api.refusal(d.MergePlayersDocument, { playerId: t.players.E1!, intoPlayerId });
  expect(await merge(t.players.E2!)).toMatchObject(bad('"Test Open"'));
  const playerId = await newPlayer(t.api, 'Kept');
  await merge(playerId);
  expect((await t.board())[0]).toBe('1 Kept -30');
  expect(await t.api.send(d.GetPlayerStatsDocument, { playerId })).toMatchObject({ games: 1 });
  expect(await t.api.send(d.FindTournamentsDocument, { playerId })).toHaveLength(1);
});

test('a misspelt twin who was replaced before bowling merges with the member who took their place', async () => {
  const t = await startTournament(2, [block()]);
  const intoPlayerId = await newPlayer(t.api, 'Kept');
  await t.save('E1', { entry: { members: [{ playerId: intoPlayerId }] } });
  await t.api.send(d.MergePlayersDocument, { playerId: t.players.E1!, intoPlayerId });
  expect(await t.api.send(d.FindTournamentsDocument, { playerId: intoPlayerId })).toHaveLength(1);
});

test("an erasure takes a former member's name off their entry, and a Baker card's name can be erased", async () => {
  const t = await startTournament(2, [block(1, { isBaker: true })], { teamSize: 2 });
  await t.assign(1, 2);
  await t.start();
  await t.save('E1', { entry: { name: 'E1a', members: [{ name: 'New' }, { name: 'E1b' }] } });
  await t.api.send(d.ErasePlayerDocument, { playerId: t.players.E1a! });
  expect((await t.entries())[0]!.name).toMatch(/^New.*E1b$/);
  const { id: gameId, bowlers } = await t.gameOn(2);
  await t.api.send(d.EraseBowlerDocument, { gameId, bowlerId: bowlers[0]!.id });
  expect(await t.namesOn(2)).not.toContain('E2');
});
