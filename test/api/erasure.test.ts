import { schema } from '../../src/api/schema';
import { overSocket } from '../support/clients';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { everyField } from '../support/schemas';
import { startGame, startOneOrTwo, startTestService } from '../support/service';

const EVERYTHING = `{ games(first: 20) ${everyField(schema, 'GameConnection')} players { name } highScores { bowler { name } } }`;
const SECRET = /xanth/i;

describeOnEachStore('erasure', (newDatabase) => {
  test("leaves none of a bowler's names in any answer, on any server, or in the database", async () => {
    const database = await newDatabase();
    const { here, there } = await startOneOrTwo({ database });
    const { api } = here;
    const creation = { lane: 1, bowlers: [{ name: 'Xanthe' }, { name: 'Stays' }], key: 'create' };
    const { game } = await api.send(d.CreateGameDocument, creation);
    const [gameId, bowlerId] = [game.id, game.bowlers[0]!.id];
    await api.send(d.RollBallDocument, { gameId, pins: 10 });
    await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, name: 'Xanthippe' });
    await api.send(d.UndoDocument, { gameId });
    const added = (await api.send(d.AddBowlerDocument, { gameId, bowler: { name: 'Xanthus' } }))
      .bowler!.id;
    await api.send(d.RemoveBowlerDocument, { gameId, bowlerId: added });
    const display = overSocket(there.url).watch({ lane: 1 });
    expect(JSON.stringify([await display.next(), await there.api.attempt(EVERYTHING)])).toMatch(
      SECRET,
    );

    await api.send(d.EraseBowlerDocument, { gameId, bowlerId: added });
    expect(await api.send(d.EraseBowlerDocument, { gameId, bowlerId })).toMatchObject({
      event: { kind: 'BOWLER_ERASED' },
      game: { bowlers: [{ name: 'Erased', score: 10 }, { name: 'Stays' }] },
    });
    const answers: unknown[] = [
      await there.api.attempt(EVERYTHING),
      await display.until((update) => update.game.version === 8),
      await overSocket(there.url).watch({}).next(),
      await there.api.send(d.CreateGameDocument, creation),
    ];
    for (let undos = 0; undos < 3; undos++)
      answers.push(await there.api.send(d.UndoDocument, { gameId }));
    expect(await api.refusal(d.UndoDocument, { gameId })).toMatchObject({
      code: 'NOTHING_TO_UNDO',
    });
    expect(JSON.stringify(answers)).not.toMatch(SECRET);
    expect((await api.send(d.GetGamesDocument, { bowlerName: 'Xanthe' })).edges).toEqual([]);

    await here.stop();
    const stored = await contentsOf(database);
    expect([SECRET.test(stored), stored.includes('Stays')]).toEqual([false, true]);
  });

  test('of a player reaches every game of a long career, and keeps the scores', async () => {
    const database = await newDatabase();
    const { here, there } = await startOneOrTwo({ database });
    const { api } = here;
    const playerId = await newPlayer(api, 'Xanthe');
    for (const n of range(1, 60)) {
      await Promise.all([
        bowlAlone(api, { playerId }, []),
        newPlayer(api, `Other ${n} ${'w'.repeat(40)}`),
      ]);
    }
    await bowlAlone(api, { playerId, name: 'Xanthippe' }, STRIKES(12), { lane: 3 });
    await there.api.attempt(EVERYTHING);

    expect([
      await api.send(d.ErasePlayerDocument, { playerId }),
      await api.send(d.ErasePlayerDocument, { playerId }),
    ]).toEqual([61, 0]);
    expect(JSON.stringify(await there.api.attempt(EVERYTHING))).not.toMatch(SECRET);
    expect(await there.api.send('{ highScores { bowler { name playerId score } } }')).toEqual([
      { bowler: { name: 'Erased', playerId: null, score: 300 } },
    ]);
    expect(await there.api.send(d.GetPlayerDocument, { id: playerId })).toBeNull();
    expect(await api.send(d.FindPlayersDocument, { search: 'erased' })).toEqual([]);
    expect((await api.send(d.GetGamesDocument, { playerId })).edges).toEqual([]);
    expect(await api.refusal(d.CreateGameDocument, { bowlers: [{ playerId }] })).toMatchObject({
      code: 'NOT_FOUND',
    });
    await here.stop();
    expect(SECRET.test(await contentsOf(database))).toBe(false);
  });
});

test.each([
  [
    'taken over from them',
    [{ name: 'Xanthe' }, { link: 'leaver' }, { link: 'other', name: 'Bob' }],
    'Bob',
    'other',
  ],
  ['taken over by them', [{ link: 'other', name: 'Xanthus' }, { link: 'leaver' }], 'Erased', null],
  [
    'theirs by a mistake that was undone',
    [{ link: 'other', name: 'Bob' }, { link: 'leaver', name: 'Xanthe' }, 'undo'],
    'Bob',
    'other',
  ],
] as const)('erasing a player from a bowler that was %s', async (_how, steps, name, holder) => {
  const { api } = await startTestService();
  const players = { leaver: await newPlayer(api, 'L'), other: await newPlayer(api, 'O') };
  const { gameId, bowlerId } = await startGame(api);
  for (const step of steps as readonly ({ name?: string; link?: string } | 'undo')[]) {
    if (step === 'undo') await api.send(d.UndoDocument, { gameId });
    else
      await api.send(d.UpdateBowlerDocument, {
        gameId,
        bowlerId,
        name: step.name,
        playerId: players[step.link!],
      });
  }
  expect(await api.send(d.ErasePlayerDocument, { playerId: players.leaver })).toBe(1);
  expect((await api.send(d.GetGameDocument, { id: gameId }))!.bowlers).toMatchObject([
    { name, playerId: holder && players[holder] },
  ]);
  const seen = JSON.stringify([
    await api.attempt(EVERYTHING),
    await api.send(d.UndoDocument, { gameId }),
  ]);
  expect([SECRET.test(seen), seen.includes(players.leaver)]).toEqual([false, false]);
});

test('a bowler who was never in the game cannot be erased', async () => {
  const { api } = await startTestService();
  const { gameId } = await startGame(api);
  expect(await api.refusal(d.EraseBowlerDocument, { gameId, bowlerId: 'x' })).toEqual({
    code: 'NOT_FOUND',
    message: 'This game has no bowler with the id "x".',
  });
});
