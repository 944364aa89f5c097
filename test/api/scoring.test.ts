import { CASES } from '../scoring/cases';
import { overSocket, TRANSPORTS } from '../support/clients';
import {
  CorrectFrameDocument,
  CreateGameDocument,
  GetGameDocument,
  GetLaneDocument,
  GetLanesDocument,
  RollBallDocument,
  ScoreSheetDocument,
} from '../support/documents';
import { startGame, startTestService } from '../support/service';

test('scoreSheet answers every case', async () => {
  const { api } = await startTestService();
  for (const { why, expect: expected, ...args } of CASES) {
    const { data, errors } = await api.attempt(ScoreSheetDocument, args);
    expect({ why, ...(data?.scoreSheet ?? errors?.[0]?.extensions) }).toMatchObject({
      why,
      ...expected,
    });
  }
});

test.each([
  ['STANDARD', [7, 16, 36, 51, 56, 64, 73, 81, 88, 106]],
  ['NO_SPARE_BONUS', [7, 16, 26, 41, 46, 54, 63, 71, 78, 96]],
] as const)('a %s game is scored live from first ball to last', async (ruleset, totals) => {
  const { api, url } = await startTestService();
  const { game } = await api.send(CreateGameDocument, { lane: 7, ruleset });
  const display = overSocket(url).watch({ lane: 7 });
  expect(await display.next()).toMatchObject({
    isSnapshot: true,
    game: { bowlers: [{ name: 'Bowler 1' }] },
  });

  for (const pins of [5, 2, 8, 1, 6, 4, 10, 0, 5, 2, 6, 8, 1, 5, 3, 6, 1, 10, 2, 6]) {
    const answer = await api.send(RollBallDocument, { lane: 7, pins });
    expect(await display.next()).toEqual(answer);
  }
  const final = await api.send(GetGameDocument, { id: game.id });
  expect(final).toMatchObject({
    version: 21,
    status: 'COMPLETE',
    turn: null,
    score: totals.at(-1),
  });
  expect(final!.bowlers[0]!.scorecard.frames.map((frame) => frame.runningTotal)).toEqual(totals);
  expect(await api.send(GetLanesDocument, {})).toEqual([
    await api.send(GetLaneDocument, { number: 7 }),
  ]);
});

test('an update names its bowler and ball, and the turn shows the deck', async () => {
  const { api } = await startTestService();
  const bowlers = [
    { name: 'A', handicap: 20 },
    { name: 'B', handicap: -5 },
  ];
  await api.send(CreateGameDocument, { lane: 1, bowlers });
  expect(
    await api.send(`mutation { rollBall(lane: 1, standing: [10, 7]) {
      bowler { name scoreWithHandicap scorecard { notation } }
      ball { pins mark standing isSplit }
      game { score scoreWithHandicap turn { bowler { name } ballNumber pinsLeft standing } }
    } }`),
  ).toEqual({
    bowler: { name: 'A', scoreWithHandicap: 28, scorecard: { notation: '(8)' } },
    ball: { pins: 8, mark: '8', standing: [7, 10], isSplit: true },
    game: {
      score: 8,
      scoreWithHandicap: 23,
      turn: { bowler: { name: 'A' }, ballNumber: 2, pinsLeft: 2, standing: [7, 10] },
    },
  });
});

describe.each(TRANSPORTS)('over %s', (_name, connect) => {
  test.each([
    [
      'mutation { rollBall(lane: 1, pins: 5) }',
      'INVALID_BALL',
      'Only 3 pins are standing, so 5 cannot fall.',
    ],
    ['mutation { rollBall(lane: 1) }', 'INVALID_BALL', 'Say how many pins fell'],
    ['mutation { rollBall(lane: 2, pins: 1) }', 'GAME_OVER', 'The game is over.'],
    ['mutation { rollBall(lane: 3, pins: 1) }', 'NOT_FOUND', 'There is no game on lane 3.'],
    [
      'mutation { rollBall(gameId: "\\u0000", pins: 1) }',
      'NOT_FOUND',
      'no game with the id "\\u{0}"',
    ],
    ['mutation { rollBall(pins: 1) }', 'BAD_USER_INPUT', 'Give one of gameId and lane.'],
    [
      'mutation { rollBall(gameId: "g", lane: 1, pins: 1) }',
      'BAD_USER_INPUT',
      'Give one of gameId and lane.',
    ],
    [
      'mutation { rollBall(lane: 1, pins: 1, expectedVersion: 2) }',
      'BAD_USER_INPUT',
      'needs gameId',
    ],
    [
      'mutation { rollBall(lane: 1, pins: 1, idempotencyKey: "") }',
      'BAD_USER_INPUT',
      'cannot be blank',
    ],
    ['mutation { createGame(lane: 1) }', 'LANE_BUSY', 'Lane 1 has a game in progress.'],
    ['mutation { createGame(lane: 0) }', 'BAD_USER_INPUT', 'must be from 1 to 999, not 0.'],
    ['mutation { createGame(bowlers: []) }', 'BAD_USER_INPUT', 'must be from 1 to 16, not 0.'],
    [
      `mutation { createGame(bowlers: [${'{name: "A"}'.repeat(17)}]) }`,
      'BAD_USER_INPUT',
      'not 17.',
    ],
    ['{ lane(number: 1000) }', 'BAD_USER_INPUT', 'not 1000.'],
    ['{ games(first: 101) }', 'BAD_USER_INPUT', 'first must be from 0 to 100, not 101.'],
    ['{ games(after: "page 2") }', 'BAD_USER_INPUT', '"page 2" is not a cursor'],
    ['{ highScores(first: -1) }', 'BAD_USER_INPUT', 'not -1.'],
    ['{ scoreSheet }', 'BAD_USER_INPUT', 'Give one of frames, balls and notation.'],
    ['{ scoreSheet(balls: [], notation: "") }', 'BAD_USER_INPUT', 'Give one of'],
    ['{ scoreSheet(frames: [[7, 4]]) }', 'INVALID_SHEET', 'Frame 1, "[7,4]": Only 3 pins'],
    ['query ($n: Int!) { lane(number: $n) }', 'BAD_USER_INPUT', 'Variable "$n" of required type'],
    [
      'query ($n: Int = 1) { lane(number: "1") }',
      'GRAPHQL_VALIDATION_FAILED',
      'Int cannot represent',
    ],
    ['{ lane( }', 'GRAPHQL_PARSE_FAILED', 'Syntax Error'],
  ])('%s is %s, and changes nothing', async (operation, code, message) => {
    const { api, url } = await startTestService();
    await (await startGame(api, 1)).roll(7);
    await (await startGame(api, 2)).finish();
    const before = await api.send(GetLanesDocument, {});

    const client = connect(url);
    const refusal = await client.refusal(operation.replace(/}$/, '{ __typename } }'));
    expect(refusal).toMatchObject({ code, message: expect.stringContaining(message) });
    expect(await client.send(GetLanesDocument, {})).toEqual(before);
  });

  test('a mutation whose selection is refused is not stored', async () => {
    const client = connect((await startTestService()).url);
    const { gameId } = await startGame(client, 1);
    const roll = `mutation ($first: Int = 1, $after: Int = 0) {
      rollBall(lane: 1, pins: 1) { game { history(first: $first, afterVersion: $after) { id } } }
    }`;
    await client.send(roll);
    for (const page of [{ first: 501 }, { first: null }, { after: -1 }, { after: null }]) {
      expect(await client.refusal(roll, page)).toMatchObject({ code: 'BAD_USER_INPUT' });
    }
    expect(await client.send(GetGameDocument, { id: gameId })).toMatchObject({ version: 2 });
  });

  test("a condition on a subscription's field is the client's fault", async () => {
    const query = 'subscription ($x: Boolean!) { scoreUpdated @skip(if: $x) { isSnapshot } }';
    const refusal = await connect((await startTestService()).url).refusal(query, { x: false });
    expect(refusal).toMatchObject({ code: 'GRAPHQL_VALIDATION_FAILED' });
  });

  test('refusals carry their details, and an unknown game reads as null', async () => {
    const client = connect((await startTestService()).url);
    const { gameId } = await startGame(client, 1);
    expect(await client.refusal(CreateGameDocument, { lane: 1 })).toMatchObject({ gameId });
    expect(await client.refusal(ScoreSheetDocument, { notation: 'X 75' })).toMatchObject({
      frame: 2,
    });
    expect(await client.send(GetGameDocument, { id: '0'.repeat(20) })).toBeNull();
  });

  test("a variable of the wrong type, or null where none may be, is the client's fault", async () => {
    const client = connect((await startTestService()).url);
    const query = 'query ($n: Int = 1) { lane(number: $n) { id } }';
    // A document takes other paths once its cost is known, and again when it is compiled.
    const bad = [
      ['x', 'BAD_USER_INPUT'],
      [null, 'BAD_USER_INPUT'],
    ];
    for (const [n, code] of [...bad, [1], [1], [1], ...bad, [1], ...bad]) {
      expect((await client.refusal(query, { n }))?.code).toBe(code);
    }
  });
});

test("history gives a five-bowler game's every change by default", async () => {
  const { api } = await startTestService();
  const { gameId, bowlerId, roll } = await startGame(api, 1, [...'ABCDE']);
  await roll(1, ...Array(99).fill(1));
  await api.send(CorrectFrameDocument, { gameId, bowlerId, frame: 1, balls: [{ pins: 10 }] });
  const { history } = await api.send(`{ game(id: "${gameId}") { history { kind } } }`);
  expect([history.length, history.at(-1).kind]).toEqual([102, 'FRAME_CORRECTED']);
});
