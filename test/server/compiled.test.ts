import { type FormattedExecutionResult, parse } from 'graphql';
import { schema } from '../../src/api/schema';
import { startService } from '../../src/cli/service';
import { CompiledDocuments } from '../../src/server/answers/compiled';
import { overSocket, TRANSPORTS } from '../support/clients';
import { GetGamesDocument, GetHighScoresDocument, ScoreSheetDocument } from '../support/documents';
import { range } from '../support/inbox';
import { everyField } from '../support/schemas';
import { startGame, startTestService } from '../support/service';

/** A field that takes arguments keeps a document from being compiled. */
const withoutHistory = (type: string) => everyField(schema, type).replace(/history \{[^}]*\}/g, '');

/** Runs of compiled code so far. */
let mockRuns = 0;
jest.mock('graphql-jit', () => {
  const jit = jest.requireActual('graphql-jit');
  const compileQuery = (...args) => {
    const compiled = jit.compileQuery(...args);
    const { query } = compiled;
    return query ? { ...compiled, query: (...rest) => (mockRuns++, query(...rest)) } : compiled;
  };
  return { ...jit, compileQuery };
});

test.each([
  ['{ __typename }', 4],
  ['{ __typename @skip(if: false) }', undefined],
  ['query A { __typename } query B { __typename }', undefined],
  ['{ __proto__: __typename }', undefined],
  [`{ ${'...F '.repeat(42)} } fragment F on Query { ${'__typename '.repeat(16)} }`, undefined],
])('%s is first run as compiled code on use %s', (query, use) => {
  const document = parse(query);
  const compiled = new CompiledDocuments();
  expect(range(1, 9).find(() => compiled.use(document))).toBe(use);
});

test.each(TRANSPORTS)(
  'over %s, a query gives the same answer once it is compiled',
  async (_name, connect) => {
    const { api, url } = await startTestService({}, startService);
    await (await startGame(api, 1, ['Zoë'])).finish();
    await (await startGame(api, 2, ['A', 'B'])).roll(7);
    const client = connect(url);
    // A lone `lane` would get a kept answer, and not be run again.
    const lane = 'query ($n: Int = 1) { lane(number: $n) { number } __typename }';

    for (const [query, ...variants] of [
      [`{ games(first: 2) ${withoutHistory('GameConnection')} }`, {}],
      ['{ lanes { id game { id score } } }', {}],
      [
        GetGamesDocument,
        { status: 'COMPLETE', bowlerName: 'zoë', first: 2 },
        { first: 101 },
        { status: 'complete' },
      ],
      [
        GetHighScoresDocument,
        { since: '2000-01-01T00:00:00Z' },
        { since: '2999-01-01T00:00:00Z' },
        { since: 5 },
      ],
      [ScoreSheetDocument, { frames: [[10], [7, 3]] }, { balls: 7 }, { notation: 'X 75' }],
      [lane, {}, { n: 2 }, { n: '2' }, { n: null }, { n: 0 }],
      ['{ highScores(since: "2999-01-01T00:00:00Z") { bowler { id } } }', {}],
      ['query ($x: Int!) { scoreSheet(frames: [[$x, 1], [$x]]) { notation } }', { x: 3 }, { x: 4 }],
      ['query ($x: Int = 1) { scoreSheet(balls: [$x]) { notation } }', { x: 3 }, { x: null }],
      ['{ scoreSheet(notation: "`${1}\\\\\\"\'") { id } }', {}],
      [
        '{ a: lane(number: 1) { game { nextUndo { id } } } b: lane(number: 2) { id } c: game(id: 1) { id } }',
        {},
      ],
      [
        'query default { constructor: lane(number: 1) { ...A id } __typename } fragment A on Lane { toString: id game { id } }',
        {},
      ],
    ] as [unknown, ...object[]][]) {
      for (const [index, variables] of variants.entries()) {
        // The comment makes it a document of its own, which starts out uncompiled.
        const ask = () => client.attempt(String(query) + ` # ${_name} ${index}`, variables);
        const essence = ({ data, errors }: FormattedExecutionResult) => ({
          query: String(query),
          data,
          codes: errors?.map(({ extensions }) => extensions),
        });
        const runsBefore = mockRuns;
        const first = essence(await ask());
        for (let uses = 1; uses < 5; uses++) expect(essence(await ask())).toEqual(first);
        // What is refused beforehand has no data at all, and reaches neither executor.
        const runs = first.data === undefined ? 0 : 2;
        expect([first.query, mockRuns - runsBefore]).toEqual([first.query, runs]);
      }
    }
  },
);

test('a compiled subscription gives every field just as a mutation does', async () => {
  const { api, url } = await startTestService({}, startService);
  const { gameId, bowlerId } = await startGame(api, 1, ['Zoë', 'B']);
  const everything = withoutHistory('ScoreUpdate');
  const inbox = overSocket(url).subscribe(
    `subscription new { scoreUpdated(gameId: "${gameId}") ${everything} }`,
  );
  await inbox.next();
  const runsBefore = mockRuns;
  for (const [mutation, args] of [
    ...Array(4).fill(['rollBall', 'pins: 10']),
    ['rollBall', 'standing: [7, 10]'],
    ['rollBall', 'foul: true'],
    ['correctFrame', `bowlerId: "${bowlerId}", frame: 1, balls: [{ pins: 10 }]`],
    ['undo', ''],
    ['moveGame', 'lane: 2'],
    ['stopGame', ''],
  ]) {
    const answer = await api.send(
      `mutation { ${mutation}(gameId: "${gameId}", ${args}) ${everything} }`,
    );
    expect(await inbox.next()).toEqual(answer);
  }
  expect(mockRuns - runsBefore).toBe(8);
});
