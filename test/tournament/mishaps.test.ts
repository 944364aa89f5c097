import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startTestService } from '../support/service';
import { bad, block, bracket, refused, startTournament, stepladder } from '../support/tournaments';

const DOUBLES = { teamSize: 2 };

test('a leader who has bowled the whole block keeps their line when withdrawn, and only does not go on', async () => {
  const t = await startTournament(4, [block(), stepladder({ entrants: 2 })]);
  await t.enter({ E1: [300], E2: [200] });
  await t.withdraw('E1');
  await t.enter({ E3: [190], E4: [180] });
  expect([await t.board(), await t.duels(2)]).toEqual([
    ['1 E1 +100', '2 E2 0', '3 E3 -10', '4 E4 -20'],
    ['E2 v E3'],
  ]);
  await t.enter({ E2: [1], E3: [2] }, 2, 1);
  expect(await t.placings()).toEqual(['1 E3', '2 E2', '3 E1', '4 E4']);
});

test('a top seed who never bowls is placed last', async () => {
  const t = await startTournament(3, [stepladder()]);
  await t.withdraw('E1');
  await t.enter({ E2: [200], E3: [100] }, 1, 1);
  expect(await t.placings()).toEqual(['1 E2', '2 E3', '3 E1']);
});

test.each([
  ['E1', 'E2'],
  ['E2', 'E1'],
])('when %s and then %s withdraw from a duel, the better seed goes on', async (...names) => {
  const t = await startTournament(2, [bracket()]);
  for (const name of names) await t.withdraw(name);
  expect(await t.duels()).toEqual(['E1 v E2: E1']);
});

test('a champion whose rival gave up the final stays champion on going home', async () => {
  const t = await startTournament(2, [bracket({ games: 2 })]);
  await t.enter({ E1: [100], E2: [250] }, 1, 1);
  for (const name of ['E1', 'E2']) await t.withdraw(name);
  expect(await t.placings()).toEqual(['1 E2', '2 E1']);
});

test('so does one whose rival in the final never came', async () => {
  const t = await startTournament(3, [bracket({ kind: 'STEPLADDER' })]);
  await t.enter({ E2: [100], E3: [250] }, 1, 1);
  for (const name of ['E1', 'E3']) await t.withdraw(name);
  expect([await t.duels(), await t.placings()]).toEqual([
    ['E2 v E3: E3', 'E1 v E3: E3'],
    ['1 E3', '2 E2', '3 E1'],
  ]);
});

test("an undo brings back a thrower who was left out before a team-mate's rename", async () => {
  const t = await startTournament(2, [block(1, { isBaker: true })], { teamSize: 3 });
  await t.assign(1, 2);
  await t.start();
  const { id: gameId } = await t.gameOn(1);
  const rotation = [{ playerId: t.players.E1a }, { playerId: t.players.E1b }];
  await t.api.send(d.UpdateBowlerDocument, { gameId, bowlerId: `${gameId}-1`, rotation });
  await t.api.send(d.RenamePlayerDocument, { playerId: t.players.E1a!, name: 'Hook' });
  await t.api.send(d.UndoDocument, { gameId });
  const { bowlers } = await t.api.send(
    `{ game(id: "${gameId}") { bowlers { rotation { name } } } }`,
  );
  expect(bowlers[0].rotation.map(({ name }) => name)).toEqual(['Hook', 'E1b', 'E1c']);
});

test('a score stays with who bowled it, through a new order and a substitution', async () => {
  const t = await startTournament(2, [block(2)], DOUBLES);
  const members = (...names: string[]) =>
    t.save('E1', { entry: { name: 'E1', members: names.map((name) => ({ name })) } });
  const pinsOf = async (name: string) =>
    (await t.api.send(d.GetPlayerStatsDocument, { playerId: t.players[name]! })).pins;
  await t.enter({ E1: [[100], [200]] });
  await members('E1b', 'E1a');
  await t.enter({ E1: [[210], []] });
  await members('Sub', 'E1b');
  await t.enter({ E1: [[110, 50], []] });
  await t.entries();
  expect([await pinsOf('E1a'), await pinsOf('E1b'), await pinsOf('Sub')]).toEqual([110, 210, 50]);
  const { stages } = (await t.api.send(d.GetStageCardsDocument, { id: t.tournamentId, stage: 1 }))!;
  expect(stages[0]!.leaderboard[0]).toMatchObject({
    cardScores: [
      [110, 210],
      [50, null],
    ],
    bowledBy: [
      ['E1a', null],
      [null, null],
    ],
  });
});

test('a pair is not ready while a league is between games on it, nor free for a league between those of a stage', async () => {
  const t = await startTournament(2, [block(2)]);
  const { match } = await newLeague(t.api, [[150], [150]], { games: 2 });
  await t.assign(1, 2);
  await match.start();
  await match.bowl(() => 10);
  expect(await t.tries.start()).toMatchObject(
    refused('LANE_BUSY', 'another match, which is not over'),
  );
  await match.start();
  await match.bowl(() => 10);
  await t.start();
  await t.bowl([1, 2]);
  const next = await newLeague(t.api, [[150], [150]]);
  await expect(next.match.start()).rejects.toThrow('a stage of a tournament');
});

test('an entry that has started its next game cannot be put back in the last', async () => {
  const t = await startTournament(4, [block(2)]);
  await t.assign(1, 4);
  await t.start();
  const gameId = (await t.gameOn(1)).id;
  await t.bowl([1, 2, 3, 4]);
  await t.start(1, 3);
  const frame = { gameId, bowlerId: `${gameId}-1`, frame: 10 };
  const advice = refused('GAME_OVER', 'Correct the frame instead');
  expect(await t.api.refusal(d.UndoDocument, { gameId })).toMatchObject(advice);
  expect(
    await t.api.refusal(d.CorrectFrameDocument, { ...frame, balls: [{ pins: 9 }] }),
  ).toMatchObject(advice);
  await t.api.send(d.CorrectFrameDocument, {
    ...frame,
    balls: [{ pins: 9 }, { pins: 1 }, { pins: 10 }],
  });
  expect((await t.line('E1')).scores[0]).toBe(101);
});

test.each([false, true])(
  'a card on the lane follows a new spelling, with isBaker %s',
  async (isBaker) => {
    const t = await startTournament(2, [block(1, { isBaker })], DOUBLES);
    await t.assign(1, 2);
    await t.start();
    await t.api.send(d.RollBallDocument, { lane: 1, pins: 3 });
    await t.api.send(d.RenamePlayerDocument, { playerId: t.players.E1a!, name: 'Hook' });
    const { game } = await t.api.send(d.UndoDocument, { gameId: (await t.gameOn(1)).id });
    const { turn } = await t.api.send(
      `{ game(id: "${game.id}") { turn { bowler { name } thrower { name } } } }`,
    );
    expect([game.score, (turn.thrower ?? turn.bowler).name]).toEqual([0, 'Hook']);
  },
);

test("a Baker team's next game begins with its last throwers, until the director changes its members", async () => {
  const t = await startTournament(2, [block(3, { isBaker: true })], DOUBLES);
  await t.save('E1', { entry: { members: [{ name: 'E1a' }, { name: 'E1b' }] } });
  await t.assign(1, 2);
  await t.start();
  const { id: gameId } = await t.gameOn(1);
  await t.api.send(d.UpdateBowlerDocument, {
    gameId,
    bowlerId: `${gameId}-1`,
    rotation: [{ playerId: t.players.E1a }, { name: 'Sub' }],
  });
  const next = async () => (await t.bowl([1, 2]), await t.start(), t.namesOn(1));
  expect(await next()).toBe('E1a / Sub');
  await t.save('E1', { entry: { members: [{ name: 'E1b' }, { name: 'E1a' }] } });
  expect(await next()).toBe('E1b / E1a');
});

test.each([
  ['someone else is left out', 'ACDE', 'EAC'],
  ['they are left out', 'ABCD', 'ABC'],
  ['a substitute takes their place', 'ABCDS', 'SAB'],
  ['one goes and another joins', 'ACDES', 'ESA'],
  ['one joins', 'ASBCDE', 'EAS'],
])('with the fifth thrower up, when %s', async (_, after, order) => {
  const { api } = await startTestService();
  const rotationOf = (names: string) => [...names].map((name) => ({ name }));
  const { game } = await api.send(d.CreateGameDocument, {
    bowlers: [{ rotation: rotationOf('ABCDE') }],
  });
  const strike = () => api.send(d.RollBallDocument, { gameId: game.id, pins: 10 });
  for (let frame = 0; frame < 4; frame++) await strike();
  await api.send(d.UpdateBowlerDocument, {
    gameId: game.id,
    bowlerId: game.bowlers[0]!.id,
    rotation: rotationOf(after),
  });
  for (let frame = 0; frame < 3; frame++) await strike();
  const { bowlers } = await api.send(
    `{ game(id: "${game.id}") { bowlers { name thrownBy { name } } } }`,
  );
  expect([bowlers[0].name, bowlers[0].thrownBy.map(({ name }) => name).join('')]).toEqual([
    [...after].join(' / '),
    `ABCD${order}`,
  ]);
});

test('an entry made by mistake is removed, and nobody changes lanes', async () => {
  const t = await startTournament(4, [block()]);
  const remove = (name: string) =>
    t.api.refusal(d.RemoveEntryDocument, { tournamentId: t.tournamentId, entryId: t.ids[name]! });
  await t.assign(1, 4);
  await t.enter({ E2: [200] });
  expect([await remove('E1'), await t.lanes()]).toEqual([undefined, { E2: null, E3: 3, E4: 4 }]);
  expect(await t.api.send(d.FindTournamentsDocument, { playerId: t.players.E1 })).toEqual([]);
  expect([
    await remove('E1'),
    await remove('E2'),
    await remove('E3'),
    await remove('E4'),
  ]).toMatchObject([
    { code: 'NOT_FOUND' },
    bad('has a game or a score in Qualifying'),
    undefined,
    bad('at least 2 entries'),
  ]);
});
