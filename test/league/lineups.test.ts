import * as d from '../../schema/documents';
import { newMatch } from '../support/match';
import { newPlayer } from '../support/people';

test('absentees, vacancies, leavers and late arrivals get their scores, and stay out of the next game', async () => {
  const { match, roll, setStatus, bowlersOf } = await newMatch({ crossLane: false }, {}, [
    [157, 150, 150],
    [150, 150],
  ]);
  await match.enter('B', [['absent'], [199]]);
  await match.enter('B', [[null], ['absent']]);
  await match.enter('A', [[], [], [199]]);
  await match.start();
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+43', 'A2 ACTIVE 0+50', 'A3 WITHDRAWN 0+50']);
  await setStatus('A', 2, 'WITHDRAWN');
  for (const pins of [10, 3, 4, 5]) await roll(1, pins);
  expect((await match.places('A'))[0]).toBe('A1 BOWLING 29+43');
  await setStatus('A', 1, 'WITHDRAWN');
  expect(await match.places('A')).toEqual([
    'A1 UNFINISHED 131+43',
    'A2 ABSENT 140+50',
    'A3 ENTERED 199+50',
  ]);

  await match.start();
  expect(await bowlersOf('A', 2)).toEqual([
    'A1 WITHDRAWN 0+43',
    'A2 WITHDRAWN 0+50',
    'A3 ACTIVE 0+50',
  ]);
  expect(await bowlersOf('B', 2)).toEqual([
    'B1 WITHDRAWN 0+50',
    'B2 WITHDRAWN 0+50',
    'Vacant WITHDRAWN 0+80',
  ]);
  await setStatus('B', 1, 'ACTIVE', 2);
  expect(await match.places('B', 2)).toEqual([
    'B1 BOWLING 0+50',
    'B2 ABSENT 140+50',
    '- VACANT 120+80',
  ]);
});

test('a new line-up brings started games into step, and undo passes over it', async () => {
  const { api, ids, match, read, roll, bowlersOf } = await newMatch();
  ids.Sub = await newPlayer(api, 'Sub');
  await match.start();
  await roll(1, 10);
  await roll(1, 4);
  await match.lineUp('A', [{ playerId: ids.Sub, average: 190 }, null]);
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 4+80']);
  await api.send(d.UndoDocument, { gameId: (await match.bowler('A', 1)).gameId });
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 0+80']);
  expect((await read()).members.find(({ player }) => player.name === 'Sub')).toMatchObject({
    teamId: null,
    average: null,
  });

  await match.lineUp('A', ['A2', 'A1']);
  await match.lineUp('A', ['Sub', 'A1'], 2);
  expect([await bowlersOf('A'), await match.places('A', 2)]).toEqual([
    ['A2 ACTIVE 10+50', 'A1 ACTIVE 0+50'],
    ['Sub PENDING 0+0', 'A1 PENDING 0+50'],
  ]);
});

test('someone who left stays out of the next game, though the secretary has ruled on their score', async () => {
  const { api, match, roll, setStatus, bowlersOf } = await newMatch({}, {}, [[150], [150]]);
  await match.start();
  await roll(1);
  await setStatus('A', 1, 'WITHDRAWN');
  await match.enter('A', [[140]]);
  await api.send(d.StopGameDocument, { gameId: (await match.bowler('B', 1)).gameId });
  await match.start();
  expect([await bowlersOf('A', 2), await bowlersOf('B', 2)]).toEqual([
    ['A1 WITHDRAWN 0+50'],
    ['B1 ACTIVE 0+50'],
  ]);
});

test('erasing a player leaves a successor of the same name alone', async () => {
  const { api, ids, match, bowlersOf } = await newMatch({}, {}, [[150], [150]]);
  await match.start();
  await match.lineUp('A', [{ playerId: await newPlayer(api, 'A1') }]);
  await api.send(d.ErasePlayerDocument, { playerId: ids.A1! });
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+0']);
});
