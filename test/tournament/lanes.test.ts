import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { startGame } from '../support/service';
import { bad, block, refused, startTournament } from '../support/tournaments';

const busy = (words: string) => refused('LANE_BUSY', words);

test('entries fill whole pairs evenly, with the earlier lanes taking any extra', async () => {
  const t = await startTournament(6, [block(2)], {}, { lanes: 10 });
  expect(await t.tries.start()).toMatchObject(bad('no lanes'));
  await t.assign(3, 9, { skipLanes: [6] });
  expect(await t.lanes()).toEqual({ E1: 3, E2: 3, E3: 4, E4: 4, E5: 7, E6: 8 });
  expect(await t.tries.assign(2, 5)).toMatchObject(bad('odd lane'));
  expect(await t.tries.assign(5, 5)).toMatchObject(bad('no whole pair'));
  expect(await t.tries.assign(9, 12)).toMatchObject(bad('no lane 12'));
});

test('the bowling order on a lane is that of the draw, whoever leads', async () => {
  const t = await startTournament(6, [block(2)]);
  await t.assign(1, 2);
  await t.enter({ E1: [100], E2: [200], E3: [300], E4: [1], E5: [1], E6: [1] });
  await t.start();
  expect(await t.namesOn(1)).toBe('E1 E2 E3');
});

test('more than 16 cards on a lane is refused, naming the lanes needed', async () => {
  const t = await startTournament(13, [block()], { teamSize: 5 });
  expect(await t.tries.assign(1, 4)).toMatchObject(bad('need 6 lanes, not 4'));
  await t.assign(1, 6);
  await t.start();
  expect((await t.gameOn(1)).bowlers).toHaveLength(15);
});

test('after each game a pair moves to the right, and round to the first', async () => {
  const t = await startTournament(6, [block(3)]);
  await t.assign(1, 6, { movePairs: 2 });
  const { stages } = (await t.api.send(d.GetStageCardsDocument, { id: t.tournamentId, stage: 1 }))!;
  expect(stages[0]!.leaderboard.map(({ lanes }) => lanes.join(''))).toEqual([
    '153',
    '264',
    '315',
    '426',
    '531',
    '642',
  ]);
});

test('a pair is ready when its lanes are free and all who are due there have finished', async () => {
  const t = await startTournament(6, [block(2)]);
  await t.assign(1, 6);
  const party = await startGame(t.api, 6);
  await t.start();
  expect([await t.namesOn(1), await t.namesOn(5)]).toEqual(['E1', undefined]);
  expect(await t.tries.start(1, 5)).toMatchObject(busy('Lane 6 has a game in progress'));
  expect(await t.tries.start(1, 9)).toMatchObject(bad('nothing left to bowl on lanes 9 and 10'));
  await party.finish();
  await t.start(1, 6);
  await t.bowl([3, 4, 1]);
  expect(await t.tries.start(1, 3)).toMatchObject(busy('waiting for E2'));
  expect(await t.lanes()).toMatchObject({ E1: 3, E2: 2, E3: 5 });
  await t.bowl([2]);
  await t.start();
  expect([await t.namesOn(3), (await t.gameOn(1)).status]).toEqual(['E1', 'COMPLETE']);
});

test("the games cross as a match's do, and their line-ups are the tournament's", async () => {
  const t = await startTournament(2, [block()]);
  await t.assign(1, 2);
  await t.start();
  expect(await t.tries.start()).toMatchObject(busy('still being bowled'));
  const roll = async (lane: number) =>
    (await t.api.send(d.RollBallDocument, { lane, pins: 10 })).bowler!.name;
  expect([await roll(1), await roll(2), await roll(1), await roll(2)]).toEqual([
    'E1',
    'E2',
    'E2',
    'E1',
  ]);
  const { id: gameId, bowlers, matchId } = await t.gameOn(1);
  expect(matchId).toBeNull();
  await t.api.send(d.UndoDocument, { gameId });
  expect((await t.line('E1')).liveScore).toBe(10);
  const ids = { gameId, bowlerId: bowlers[0]!.id };
  for (const [document, variables] of [
    [d.UpdateBowlerDocument, { ...ids, handicap: 5 }],
    [d.UpdateBowlerDocument, { ...ids, rotation: [{ name: 'A' }, { name: 'B' }] }],
    [d.AddBowlerDocument, { gameId, bowler: { name: 'A' } }],
    [d.RemoveBowlerDocument, ids],
  ])
    expect(await t.api.refusal(String(document), variables)).toMatchObject(bad('change the entry'));
});

test('a stop decides nothing, and the game is taken up where it was', async () => {
  const t = await startTournament(2, [block()]);
  await t.assign(1, 2);
  await t.start();
  const gameId = (await t.api.send(d.RollBallDocument, { lane: 1, pins: 7 })).game.id;
  await t.api.send(d.StopGameDocument, { gameId });
  expect(await t.line('E1')).toMatchObject({ scores: [null], liveScore: 7 });
  await t.start();
  expect(await t.gameOn(1)).toMatchObject({ id: gameId, turn: { ballNumber: 2 } });

  moveClock(7 * HOUR_MS);
  await t.start();
  expect((await t.api.send(d.RollBallDocument, { lane: 1, pins: 3 })).game).toMatchObject({
    id: gameId,
    score: 10,
  });
});

test('a redraw moves only the games not yet started, and stopped ones whose pair has gone', async () => {
  const t = await startTournament(4, [block(2)]);
  await t.assign(1, 4);
  await t.start();
  const stopped = [await t.gameOn(1), await t.gameOn(2)];
  for (const { id } of stopped) await t.api.send(d.StopGameDocument, { gameId: id });
  await t.assign(7, 10);
  expect(await t.lanes()).toEqual({ E1: 7, E2: 8, E3: 3, E4: 4 });
  await t.start();
  expect((await t.gameOn(7)).id).toBe(stopped[0]!.id);
  await t.bowl([3, 4, 7, 8]);
  expect(await t.lanes()).toEqual({ E1: 9, E2: 10, E3: 7, E4: 8 });
});

test('a move takes both games of a pair to a free one, which replaces it for the stage', async () => {
  const t = await startTournament(4, [block(2)]);
  await t.assign(1, 4);
  await t.start();
  await t.api.send(d.OpenLaneDocument, { lane: 8 });
  await startGame(t.api, 9);
  const gameId = (await t.gameOn(2)).id;
  const move = (lane: number) => t.api.refusal(d.MoveGameDocument, { gameId, lane });
  expect(await move(1)).toMatchObject(bad('already on lanes 1 and 2'));
  expect(await move(3)).toMatchObject(busy('other games of Qualifying'));
  expect(await move(7)).toMatchObject(busy('another party'));
  expect(await move(10)).toMatchObject(busy('Lane 9'));
  expect(await move(11)).toBeUndefined();
  expect([await t.namesOn(11), await t.namesOn(12), await t.namesOn(1)]).toEqual([
    'E1',
    'E2',
    undefined,
  ]);
  await t.bowl([3, 4, 11, 12]);
  expect(await t.lanes()).toEqual({ E1: 3, E2: 4, E3: 11, E4: 12 });
});

test('squads move within their own lanes, and those that share lanes bowl in the order assigned', async () => {
  const t = await startTournament(6, [block(2)]);
  await t.assign(1, 2, { squad: ['E4', 'E3'] });
  await t.assign(1, 2, { squad: ['E1', 'E2'] });
  await t.assign(1, 2, { squad: ['E3', 'E4'] });
  expect(await t.tries.assign(1, 2, { squad: ['E5', 'E5'] })).toMatchObject(bad('given twice'));
  const order: string[] = [];
  for (let game = 0; game < 4; game++) {
    await t.start();
    order.push(await t.namesOn(1));
    await t.bowl([1, 2]);
  }
  expect(order).toEqual(['E3', 'E3', 'E1', 'E1']);
  expect(await t.tries.start()).toMatchObject(bad('No lanes have been assigned to E5, E6'));
});

test('a late entry has no lane until it is assigned one, and starts at game 1', async () => {
  const t = await startTournament(2, [block(2)]);
  await t.assign(1, 2);
  await t.start();
  await t.bowl([1, 2]);
  await t.save(null, { entry: { members: [{ name: 'E3' }] } });
  await t.entries();
  expect(await t.lanes()).toEqual({ E1: 1, E2: 2, E3: null });
  await t.assign(5, 6, { squad: ['E3'] });
  await t.start();
  await t.bowl([5]);
  expect(await t.line('E3')).toMatchObject({ scores: [90, null], laneNumber: 5 });
});

test('a game that a correction reopens after its lane has gone on is taken up before the next', async () => {
  const t = await startTournament(2, [block(3)]);
  await t.assign(1, 2);
  await t.start();
  const gameId = (await t.gameOn(1)).id;
  await t.bowl([1, 2]);
  await t.start();
  await t.api.send(d.CorrectFrameDocument, {
    gameId,
    bowlerId: `${gameId}-1`,
    frame: 10,
    balls: [{ pins: 9 }],
  });
  expect(await t.tries.start()).toMatchObject(busy('Lane 1'));
  await t.bowl([1, 2]);
  await t.start();
  expect(await t.gameOn(1)).toMatchObject({ id: gameId, turn: { frameNumber: 10, ballNumber: 2 } });
});

test("a later stage's lanes may be assigned ahead, and follow its field", async () => {
  const t = await startTournament(3, [block(), block(1, { entrants: 2 })]);
  await t.assign(5, 6, { stage: 2 });
  await t.enter({ E1: [100], E2: [110], E3: [120] });
  expect(await t.lanes(2)).toEqual({ E3: 5, E2: 6 });
  await t.enter({ E1: [130] });
  expect(await t.lanes(2)).toEqual({ E1: 5, E3: 6 });
});

test('an entry with two games left open is started on one pair at a time', async () => {
  const t = await startTournament(4, [block(2)]);
  await t.assign(1, 4);
  await t.enter({ E1: [1], E2: [1], E3: [1], E4: [1] });
  await t.start();
  for (const lane of [3, 4])
    await t.api.send(d.StopGameDocument, { gameId: (await t.gameOn(lane)).id });
  await t.bowl([1, 2]);
  await t.enter({ E1: [null], E2: [null] });
  await t.start();
  expect([await t.namesOn(1), (await t.gameOn(3)).status]).toEqual(['E3', 'IN_PROGRESS']);
});

test("a move to a pair that the block has finished with leaves the block's draw whole", async () => {
  const t = await startTournament(4, [block()]);
  await t.assign(1, 4);
  await t.start();
  await t.bowl([3, 4]);
  await t.api.send(d.MoveGameDocument, { gameId: (await t.gameOn(1)).id, lane: 3 });
  await t.reset();
  expect(await t.lanes()).toEqual({ E1: 3, E2: 4, E3: 1, E4: 2 });
});

test('a stage whose field is not known needs lanes only for those who can reach it', async () => {
  const t = await startTournament(40, [block(), block(1, { entrants: 8 }), block()]);
  expect(await t.tries.assign(1, 2, { stage: 3 })).toBeUndefined();
});

test('a new member bowls the cards that are left of a game partly on paper', async () => {
  const t = await startTournament(2, [block()], { teamSize: 2 });
  await t.assign(1, 2);
  await t.enter({ E1: [[200]] });
  await t.save('E1', { entry: { name: 'E1', members: [{ name: 'New a' }, { name: 'New b' }] } });
  await t.start();
  expect(await t.namesOn(1)).toBe('E1a New b');
  expect(
    await t.tries.save(null, { entry: { members: [{ playerId: t.players.E1a }, { name: 'B' }] } }),
  ).toMatchObject(bad('E1a has bowled for the entry E1'));
});
