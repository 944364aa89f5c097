import { overSocket } from '../support/clients';
import * as d from '../support/documents';
import { newPlayer, STRIKES } from '../support/people';
import { startTestService } from '../support/service';
import { bad } from '../support/tournaments';

const people = (...names: string[]) => names.map((name) => ({ name }));

async function startBaker(card: object = {}) {
  const { api, url } = await startTestService();
  const playerId = await newPlayer(api, 'Hook');
  const bowlers = [{ rotation: [{ playerId }, ...people('Lefty', 'Anchor')], ...card }];
  const { game } = await api.send(d.CreateGameDocument, { lane: 1, bowlers });
  const ids = { gameId: game.id, bowlerId: game.bowlers[0]!.id };
  const read = () =>
    api.send(`{ game(id: "${game.id}") { history { summary } turn { thrower { name } }
      bowlers { name rotation { id name playerId } thrownBy { id name playerId } } } }`);
  return {
    api,
    url,
    ids,
    playerId,
    read,
    async roll(...balls: number[]) {
      for (const pins of balls) await api.send(d.RollBallDocument, { lane: 1, pins });
    },
    rotate: (rotation: object[]) => api.send(d.UpdateBowlerDocument, { ...ids, rotation }),
    thrownBy: async () => (await read()).bowlers[0].thrownBy.map(({ name }) => name).join(' '),
    up: async () => (await read()).turn.thrower.name,
  };
}

test('members take the frames in turn, and one throws the whole tenth', async () => {
  const { api, roll, up, thrownBy } = await startBaker();
  expect([await up(), await thrownBy()]).toEqual(['Hook', '']);
  await roll(7);
  expect([await up(), await thrownBy()]).toEqual(['Hook', 'Hook']);
  await roll(3);
  expect(await api.send('{ lane(number: 1) { turn { thrower { name } } } }')).toEqual({
    turn: { thrower: { name: 'Lefty' } },
  });
  await roll(...STRIKES(10));
  expect(await up()).toBe('Hook');
  expect(await thrownBy()).toBe('Hook Lefty Anchor Hook Lefty Anchor Hook Lefty Anchor Hook');
});

test('a substitute throws from the next ball, and the history says so', async () => {
  const { roll, rotate, read, thrownBy } = await startBaker();
  await roll(...STRIKES(11));
  await rotate(people('Rookie', 'Lefty', 'Anchor'));
  await roll(9);
  expect((await read()).history.slice(-3).map(({ summary }) => summary)).toEqual([
    'Hook bowled a strike in frame 10.',
    'Hook / Lefty / Anchor now throws in the order Rookie / Lefty / Anchor.',
    'Rookie knocked down 9 in frame 10.',
  ]);
  expect(await thrownBy()).toMatch(/Anchor Hook$/);
});

test('earlier frames keep their thrower through corrections, and an undo brings a rotation back', async () => {
  const { api, ids, roll, rotate, read, up, thrownBy } = await startBaker();
  await roll(10, 10, 4);
  await rotate(people('Anchor', 'Rookie'));
  const correct = (frame: number, balls: object[]) =>
    api.send(d.CorrectFrameDocument, { ...ids, frame, balls });
  expect((await correct(1, [{ pins: 9 }, { pins: 0 }])).event.summary).toMatch(/^Hook's frame 1/);
  expect(await thrownBy()).toBe('Hook Lefty Anchor');
  const { rotation, thrownBy: throwers } = (await read()).bowlers[0];
  expect(rotation[0].id).toBe(throwers[2].id);
  await correct(3, []);
  expect(await thrownBy()).toBe('Hook Lefty');
  await roll(10, 10);
  expect(await thrownBy()).toBe('Hook Lefty Anchor Rookie');
  for (let undone = 0; undone < 5; undone++) await api.send(d.UndoDocument, { gameId: ids.gameId });
  await roll(6);
  expect(await up()).toBe('Hook');
});

test('the card is in no high score or statistics, but its throwers follow it and find it', async () => {
  const { api, url, ids, playerId, roll, rotate } = await startBaker();
  const following = overSocket(url).subscribe(d.WatchPlayerDocument, { playerId });
  await following.next();
  await roll(10);
  await rotate(people('Rookie', 'Lefty'));
  await roll(...STRIKES(11));
  await following.until(({ game }) => game.status === 'COMPLETE');
  expect(await api.send(d.GetHighScoresDocument)).toEqual([]);
  expect(await api.send(d.GetPlayerStatsDocument, { playerId })).toMatchObject({ games: 0 });
  for (const filter of [{ playerId }, { bowlerName: 'rookie' }])
    expect((await api.send(d.GetGamesDocument, filter)).edges).toMatchObject([
      { node: { id: ids.gameId } },
    ]);
});

test('an erased thrower goes from the card, its name and its history, and the others stay', async () => {
  const { api, ids, playerId, roll, rotate, read, thrownBy } = await startBaker();
  await roll(10, 10, 10);
  await rotate(people('Lefty', 'Anchor'));
  await api.send(d.ErasePlayerDocument, { playerId });
  expect(await thrownBy()).toBe('Erased Lefty Anchor');
  const lefty = (await read()).bowlers[0].rotation[0].id;
  await api.send(d.EraseBowlerDocument, { ...ids, bowlerId: lefty });
  expect(JSON.stringify(await read())).not.toMatch(new RegExp(`Hook|Lefty|${playerId}`));
  expect((await read()).bowlers[0].name).toBe('Erased / Anchor');
  await api.send(d.EraseBowlerDocument, ids);
  expect(JSON.stringify(await read())).not.toContain('Anchor');
});

test('a merge hands a thrower over, unless both are in the game', async () => {
  const { api, playerId, roll, rotate, read } = await startBaker({ name: 'Owls' });
  const [intoPlayerId, third] = [await newPlayer(api, 'Hooks'), await newPlayer(api, 'Third')];
  await roll(10);
  await api.send(d.MergePlayersDocument, { playerId, intoPlayerId });
  expect((await read()).bowlers[0].thrownBy).toMatchObject([{ playerId: intoPlayerId }]);
  await rotate([{ playerId: third }, { name: 'Lefty' }]);
  expect(
    await api.refusal(d.MergePlayersDocument, { playerId: third, intoPlayerId }),
  ).toMatchObject(bad('Both are in'));
});

test('what cannot be a rotation is refused, with the cause', async () => {
  const { api, ids, playerId } = await startBaker();
  const update = (changes: object) => api.refusal(d.UpdateBowlerDocument, { ...ids, ...changes });
  const add = (bowler: object) => api.refusal(d.AddBowlerDocument, { gameId: ids.gameId, bowler });
  expect(await update({ rotation: people('One') })).toMatchObject(bad('from 2 to 10, not 1'));
  expect(await update({ rotation: people(...'abcdefghijk') })).toMatchObject(bad('not 11'));
  expect(await update({ rotation: [{}, { name: 'B' }] })).toMatchObject(bad('needs a name'));
  expect(await update({ rotation: [{ playerId }, { playerId }] })).toMatchObject(
    bad('already in the game'),
  );
  expect(await update({ playerId })).toMatchObject(bad('no player of its own'));
  expect(await add({ playerId })).toMatchObject(bad('already in the game'));
  expect(await api.refusal(d.ClaimBowlerDocument, ids)).toMatchObject(bad('Baker card'));

  const { bowler } = await api.send(d.AddBowlerDocument, {
    gameId: ids.gameId,
    bowler: { name: 'Solo' },
  });
  const solo = { gameId: ids.gameId, bowlerId: bowler!.id };
  await api.send(d.RollBallDocument, { ...solo, pins: 3 });
  expect(await update({ ...solo, rotation: people('A', 'B') })).toMatchObject(
    bad('has bowled already'),
  );
  await api.send(d.UndoDocument, { gameId: ids.gameId });
  expect(await update({ ...solo, rotation: people('A', 'B') })).toBeUndefined();
});
