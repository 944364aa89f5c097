import { overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { startGame } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

describeOnEachStore('a visit', (newDatabase) => {
  test('takes its link along, in a game and between games, and never into the next party’s', async () => {
    const { api, linkTo, laneOf } = await startCentre(await newDatabase());
    await api.send(d.OpenLaneDocument, { lane: 7, label: ' Birthday ' });
    expect(await api.send('{ lanes { number } }')).toEqual([{ number: 7 }]);
    const party = await linkTo(7);
    const first = await startGame(party, 7);
    await api.send(d.MoveGameDocument, { gameId: first.gameId, lane: 21 });
    await api.send(d.OpenLaneDocument, { lane: 7 });
    const next = await startGame(api, 7);
    expect(await codeOf(party, d.RollBallDocument, { lane: 7, pins: 1 })).toBe('FORBIDDEN');
    expect(await codeOf(party, d.StopGameDocument, next)).toBe('FORBIDDEN');

    await first.finish();
    for (let asked = 0; asked < 2; asked++)
      await api.send(d.MoveVisitDocument, { fromLane: 21, toLane: 3, key: 'k' });
    await api.send(d.MoveGameDocument, { gameId: first.gameId, lane: 4 });
    const second = await startGame(party, 4);
    await party.send(d.UpdateBowlerDocument, { ...first, name: 'Corrected' });
    expect((await party.send('{ caller { token { lane } } }')).token.lane).toBe(4);
    expect((await laneOf(4)).visit).toMatchObject({
      label: 'Birthday',
      gameIds: [first.gameId, second.gameId],
    });

    await party.send(d.StopGameDocument, second);
    await api.send(d.OpenLaneDocument, { lane: 4 });
    expect(await laneOf(4)).toMatchObject({ game: null, visit: { label: null, gameIds: [] } });
    await eventually(async () =>
      expect(await codeOf(party, '{ laneCount }')).toBe('UNAUTHENTICATED'),
    );
  });

  test('is followed by laneUpdated, with its practice and its turn', async () => {
    const { api, url } = await startCentre(await newDatabase());
    const watch = (number: number | null) =>
      overSocket(url).subscribe(
        'subscription ($number: Int) { laneUpdated(number: $number) { number isPractice visit { label } turn { ballNumber } } }',
        { number },
      );
    await api.send(d.OpenLaneDocument, { lane: 1 });
    await api.send(d.OpenLaneDocument, { lane: 2 });
    await api.send(d.ClearLaneDocument, { lane: 1 });
    const [one, every] = [watch(7), watch(null)];
    expect(await one.next()).toEqual({ number: 7, isPractice: false, visit: null, turn: null });
    expect(await every.next()).toMatchObject({ number: 2 });

    await api.send(d.OpenLaneDocument, { lane: 7, label: 'Us' });
    await api.send(d.SetPracticeDocument, { lane: 7, isPractice: true });
    for (const inbox of [one, every])
      await inbox.until(({ isPractice, visit }) => isPractice && visit.label === 'Us');
    await (await startGame(api, 7)).roll(3);
    for (const inbox of [one, every])
      await inbox.until(({ isPractice, turn }) => !isPractice && turn?.ballNumber === 2);
    await api.send(d.MoveVisitDocument, { fromLane: 7, toLane: 9 });
    await one.until(({ visit, turn }) => !visit && !turn);
    await every.until(({ number, visit }) => number === 9 && visit.label === 'Us');
  });

  test('ends after six idle hours, and the morning’s first ball does not join last night’s game', async () => {
    const { api, url, linkTo, laneOf } = await startCentre(await newDatabase());
    const [party] = [await linkTo(1), await linkTo(3)];
    const [old, finishable, , erased] = [
      await startGame(party, 1),
      await startGame(api, 3),
      await startGame(api, 5),
      await startGame(api, 7),
    ];
    const display = overSocket(url).subscribe(d.WatchPartyDocument, { lane: 5 });
    await display.next();
    moveClock(5.9 * HOUR_MS);
    expect(await laneOf(1)).toMatchObject({ isAbandoned: false, turn: { gameId: old.gameId } });
    moveClock(0.2 * HOUR_MS);

    await api.send(d.EraseBowlerDocument, erased);
    await api.send(d.UpdateBowlerDocument, { ...old, name: 'Mended at the desk' });
    for (const lane of [1, 7])
      expect(await codeOf(api, d.RollBallDocument, { lane, pins: 1 })).toBe('GAME_OVER');
    expect(await laneOf(1)).toMatchObject({ isAbandoned: true, turn: null, visit: null });
    await display.until(({ isAbandoned }) => isAbandoned);
    await eventually(async () => expect(await api.send(d.GetTokensDocument, {})).toEqual([]));

    await finishable.roll(3);
    expect(await laneOf(3)).toMatchObject({ isAbandoned: false, visit: null });
    await startGame(api, 1);
    await api.send(d.SetPracticeDocument, { lane: 5, isPractice: true });
    expect(await laneOf(5)).toMatchObject({ isPractice: true, game: null });
    expect(await api.send(d.GetGameDocument, { id: old.gameId })).toMatchObject({
      status: 'STOPPED',
    });
  });
});

test('a link to a lane with no visit takes over a game in progress, but not a finished one', async () => {
  const { api, linkTo, laneOf } = await startCentre();
  const [going, over] = [await startGame(api, 1), await startGame(api, 3)];
  await over.finish();
  const [first, again, late] = [await linkTo(1), await linkTo(1), await linkTo(3)];
  for (const link of [first, again]) await link.send(d.RollBallDocument, { lane: 1, pins: 1 });
  expect((await laneOf(1)).visit.gameIds).toEqual([going.gameId]);
  expect([(await laneOf(3)).game, await codeOf(late, d.UndoDocument, over)]).toEqual([
    null,
    'FORBIDDEN',
  ]);
});

test('practice stores no ball, outlasts the start of a game, and ends with a ball by gameId', async () => {
  const { api, url, holderOf, laneOf } = await startCentre();
  const camera = await holderOf({ role: 'PINSETTER' });
  const snapshot = async () =>
    (await overSocket(url).send('subscription { scoreUpdated(lane: 1) { lane { isPractice } } }'))
      .lane;
  await api.send(d.SetPracticeDocument, { lane: 1, isPractice: true });
  const { roll } = await startGame(api, 1);
  expect(await codeOf(camera, d.RollBallDocument, { lane: 1, pins: 10 })).toBe('PRACTICE');
  for (const isPractice of [false, true, false, true, false, true]) {
    await api.send(d.SetPracticeDocument, { lane: 1, isPractice });
    expect(await snapshot()).toEqual({ isPractice });
  }
  expect((await roll(1)).game.version).toBe(2);
  expect((await laneOf(1)).isPractice).toBe(false);
  expect((await camera.send(d.RollBallDocument, { lane: 1, pins: 2 })).game.score).toBe(3);
});

test("a lane's token covers its game until an hour after it ended, however it is corrected", async () => {
  const { api, holderOf } = await startCentre();
  const tablet = await holderOf({ lane: 1 });
  const game = await startGame(api, 1);
  await game.finish();
  for (const code of [undefined, 'FORBIDDEN']) {
    moveClock(0.6 * HOUR_MS);
    expect(await codeOf(tablet, d.UpdateBowlerDocument, { ...game, name: 'B' })).toBe(code);
  }
  expect(await codeOf(tablet, d.RollBallDocument, { lane: 1, pins: 1 })).toBe('GAME_OVER');
  await startGame(tablet, 1);
});

test.each([
  [d.OpenLaneDocument, { lane: 1 }, 'LANE_BUSY', 'has a game in progress'],
  [d.OpenLaneDocument, { lane: 25 }, 'BAD_USER_INPUT', 'lanes end at 24'],
  [d.OpenLaneDocument, { lane: 3, label: 'a\nb' }, 'BAD_USER_INPUT', 'control characters'],
  [d.OpenLaneDocument, { lane: 3, label: 'a'.repeat(61) }, 'BAD_USER_INPUT', 'at most 60'],
  [d.MoveVisitDocument, { fromLane: 1, toLane: 3 }, 'LANE_BUSY', 'another party'],
  [d.MoveVisitDocument, { fromLane: 3, toLane: 1 }, 'LANE_BUSY', 'another party'],
  [d.MoveVisitDocument, { fromLane: 3, toLane: 3 }, 'BAD_USER_INPUT', 'already on lane 3'],
  [d.MoveVisitDocument, { fromLane: 3, toLane: 25 }, 'BAD_USER_INPUT', 'lanes end at 24'],
  [d.MoveVisitDocument, { fromLane: 5, toLane: 6 }, 'NOT_FOUND', 'has not been opened'],
  [d.SetPracticeDocument, { lane: 0, isPractice: true }, 'BAD_USER_INPUT', 'from 1 to 999'],
  [
    d.IssueTokenDocument,
    { role: 'SCORER', lane: 25, label: 'x' },
    'BAD_USER_INPUT',
    'lanes end at 24',
  ],
])('refusal %# names its cause and changes nothing', async (document, variables, code, cause) => {
  const { api } = await startCentre();
  for (const lane of [1, 3]) await api.send(d.OpenLaneDocument, { lane });
  await startGame(api, 1);
  const read = () => api.send('{ lanes { number visit { id } game { version } } }');
  const before = await read();
  expect(await api.refusal(String(document), variables)).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
  expect(await read()).toEqual(before);
});
