import * as d from '../support/documents';
import {
  _,
  bad,
  block,
  bracket,
  refused,
  startTournament,
  stepladder,
} from '../support/tournaments';

test('a bracket is the standard draw, with byes for the best seeds and no reseeding', async () => {
  const t = await startTournament(6, [bracket()]);
  expect(await t.duels()).toEqual(['E4 v E5', 'E3 v E6', 'E1', 'E2', '']);
  expect((await t.stage()).duels.map(({ round, follows }) => [round, ...follows])).toEqual([
    [1],
    [1],
    [2, 1],
    [2, 2],
    [3, 3, 4],
  ]);
  expect(await t.tries.enter({ E1: [200] }, 1, 3)).toMatchObject(bad('still waiting'));
  expect(await t.tries.enter({ E1: [200] }, 1, 1)).toMatchObject(bad('E1 is not in duel 1'));
  expect(await t.tries.enter({ E4: [200] })).toMatchObject(bad('which duel'));
  expect(await t.tries.enter({ E4: [200] }, 1, 6)).toMatchObject(refused('NOT_FOUND', 'no duel 6'));
  await t.enter({ E3: [100], E6: [101] }, 1, 2);
  await t.enter({ E4: [101], E5: [100] }, 1, 1);
  await t.enter({ E1: [100], E4: [101] }, 1, 3);
  await t.enter({ E2: [100], E6: [101] }, 1, 4);
  expect(await t.placings()).toEqual([]);
  await t.enter({ E4: [100], E6: [101] }, 1, 5);
  expect(await t.placings()).toEqual(['1 E6', '2 E4', '3 E1', '3 E2', '5 E3', '5 E5']);
});

test('one call may hold a duel and the next, in any order', async () => {
  const t = await startTournament(3, [stepladder()]);
  const score = (name: string, duel: number, pins: number) => ({
    entryId: t.ids[name]!,
    duel,
    game: 1,
    pins,
  });
  const scores = [score('E3', 2, 9), score('E1', 2, 8), score('E3', 1, 7), score('E2', 1, 6)];
  await t.api.send(d.EnterStageScoresDocument, { tournamentId: t.tournamentId, stage: 1, scores });
  expect(await t.placings()).toEqual(['1 E3', '2 E1', '3 E2']);
});

test('a duel goes to most pins with handicap, and a level one waits for its roll-off', async () => {
  const t = await startTournament([[200], [190]], [stepladder({ games: 2 })], {
    handicapPercent: 100,
  });
  await t.enter({ E1: [250, 170], E2: [200] }, 1, 1);
  expect(await t.tries.breakTie(['E2', 'E1'], 1, 1)).toMatchObject(bad('not ended level'));
  await t.enter({ E2: [_, 200] }, 1, 1);
  await t.assign(1, 2);
  expect((await t.stage()).duels).toMatchObject([
    {
      isTied: true,
      status: 'IN_PROGRESS',
      laneNumber: 1,
      sides: [{ pinsWithHandicap: 460, gamesWon: 1 }, { pinsWithHandicap: 460 }],
    },
  ]);
  expect(await t.tries.start()).toMatchObject(bad('duel 1 has had its roll-off'));
  await t.breakTie(['E2', 'E1'], 1, 1);
  expect(await t.placings()).toEqual(['1 E2', '2 E1']);
  await t.enter({ E1: [251] }, 1, 1);
  expect(await t.placings()).toEqual(['1 E1', '2 E2']);
});

test.each([
  [
    'two wins of three, whatever the pins',
    3,
    [201, 100, 201],
    [200, 300, 200],
    'E1 v E2: E1',
    [2, 1],
  ],
  [
    'the first past half, with the rest not counted',
    3,
    [100, 100, 300],
    [101, 101, 0],
    'E1 v E2: E2',
    [0, 2],
  ],
  ['a win and a tie of three, not yet', 3, [200, 200], [199, 200], 'E1 v E2', [1.5, 0.5]],
  ['a win and two ties', 3, [200, 200, 200], [199, 200, 200], 'E1 v E2: E1', [2, 1]],
  ['level games, to nobody', 2, [300, 100], [100, 101], 'E1 v E2', [1, 1]],
])('a best-of goes to %s', async (_what, games, E1, E2, result, won) => {
  const t = await startTournament(2, [bracket({ games, isBestOf: true })]);
  await t.enter({ E1, E2 }, 1, 1);
  expect(await t.duels()).toEqual([result]);
  expect((await t.stage()).duels[0]!.sides.map(({ gamesWon }) => gamesWon)).toEqual(won);
});

test('the rest of a decided best-of is not started', async () => {
  const t = await startTournament(2, [bracket({ games: 3, isBestOf: true })]);
  await t.assign(1, 2);
  for (let game = 1; game <= 2; game++) {
    await t.start();
    await t.bowl([1, 2], (name) => (name === 'E2' ? 9 : 8));
  }
  expect(await t.tries.start()).toMatchObject(bad('is complete'));
  expect(await t.placings()).toEqual(['1 E2', '2 E1']);
});

describe('a withdrawal', () => {
  test('lets the other go on, however many pins it had, and frees the pair', async () => {
    const t = await startTournament(3, [stepladder()]);
    await t.assign(1, 2);
    await t.start();
    await t.api.send(d.RollBallDocument, { lane: 1, pins: 10 });
    await t.withdraw('E2');
    await t.start();
    expect([await t.duels(), await t.namesOn(1), await t.namesOn(2)]).toEqual([
      ['E2 v E3: E3', 'E1 v E3'],
      'E1',
      'E3',
    ]);
  });

  test('changes no earlier duel, and of two the better seed goes on', async () => {
    const t = await startTournament(4, [bracket()]);
    await t.enter({ E1: [100], E4: [200] }, 1, 1);
    await t.withdraw('E4');
    await t.withdraw('E2');
    await t.withdraw('E3');
    expect(await t.duels()).toEqual(['E1 v E4: E4', 'E2 v E3: E2', 'E2 v E4: E2']);
  });

  test('after the final changes nothing', async () => {
    const t = await startTournament(2, [bracket()]);
    await t.enter({ E1: [100], E2: [200] }, 1, 1);
    await t.withdraw('E2');
    expect(await t.placings()).toEqual(['1 E2', '2 E1']);
  });
});

test('a correction changes who goes on only until the next duel begins', async () => {
  const t = await startTournament(4, [bracket()]);
  await t.enter({ E1: [200], E4: [100] }, 1, 1);
  await t.enter({ E2: [200], E3: [100] }, 1, 2);
  await t.enter({ E4: [201] }, 1, 1);
  await t.enter({ E4: [150] }, 1, 3);
  await t.enter({ E1: [202] }, 1, 1);
  expect(await t.duels()).toEqual(['E1 v E4: E4', 'E2 v E3: E2', 'E2 v E4']);
  expect((await t.stage()).duels.map(({ isOverturned }) => isOverturned)).toEqual([
    true,
    false,
    false,
  ]);
  await t.reset(1, 3);
  expect(await t.duels()).toEqual(['E1 v E4: E1', 'E2 v E3: E2', 'E1 v E2']);
  await t.enter({ E1: [1], E2: [2] }, 1, 3);
  await t.reset(1, 1);
  expect(await t.duels()).toEqual(['E1 v E4', 'E2 v E3: E2', 'E2']);
});

test('a walkover between them does not let a correction reach a duel that has begun', async () => {
  const t = await startTournament(4, [stepladder()]);
  await t.enter({ E3: [100], E4: [200] }, 1, 1);
  await t.withdraw('E2');
  await t.enter({ E4: [150] }, 1, 3);
  await t.enter({ E3: [300] }, 1, 1);
  expect(await t.duels()).toEqual(['E3 v E4: E4', 'E2 v E4: E4', 'E1 v E4']);
});

test('duels that are ready take the free pairs in order, and keep them until decided', async () => {
  const t = await startTournament(8, [block(), bracket()]);
  const pairs = async () =>
    (await t.stage(2)).duels.map(({ laneNumber }) => laneNumber ?? '-').join('');
  await t.assign(1, 6, { stage: 2 });
  await t.enter(Object.fromEntries(Object.keys(t.ids).map((name, at) => [name, [200 - at]])));
  expect(await pairs()).toBe('135----');
  await t.start(2);
  expect([await t.namesOn(3), await t.namesOn(4)]).toEqual(['E4', 'E5']);
  const bySeed = (name: string) => 9 - Number(name[1]);
  await t.bowl([5, 6], bySeed);
  expect(await pairs()).toBe('13-5---');
  await t.bowl([1, 2], bySeed);
  expect(await pairs()).toBe('-3-5---');
  await t.bowl([3, 4], bySeed);
  expect(await pairs()).toBe('---51--');
});

test('a best-of that a correction decides gives up its pair to the next duel', async () => {
  const t = await startTournament(3, [stepladder({ games: 3, isBestOf: true })]);
  await t.assign(1, 2);
  await t.enter({ E2: [200], E3: [100] }, 1, 1);
  await t.start();
  const { id: gameId, bowlers } = await t.gameOn(1);
  await t.bowl([1, 2], (name) => (name === 'E2' ? 8 : 9));
  await t.start();
  const frame = { gameId, bowlerId: bowlers[0]!.id, frame: 1, balls: [{ pins: 10 }] };
  await t.api.send(d.CorrectFrameDocument, frame);
  await t.api.send(d.CorrectFrameDocument, { ...frame, frame: 2 });
  await t.start();
  expect([await t.namesOn(1), await t.namesOn(2)]).toEqual(['E1', 'E2']);
});
