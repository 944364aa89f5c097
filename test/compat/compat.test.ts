import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import {
  buildSchema,
  findBreakingChanges,
  type GraphQLEnumType,
  isInputObjectType,
  printSchema,
} from 'graphql';
import { schema } from '../../src/api/schema';
import { CURRENT_FORMAT } from '../../src/store/formats/migrations';
import { DATA_TABLES } from '../../src/store/tables';
import { overHttp, overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import {
  describeWithPostgres,
  newPostgresDatabase,
  runSql,
  tamperWith,
} from '../support/databases';
import { IssueTokenDocument } from '../support/documents';
import { releasedFile } from '../support/files';
import { range } from '../support/inbox';
import { signaturesOf } from '../support/schemas';
import { STAFF_TOKEN, startTestService } from '../support/service';

// What a release offered and stored must keep working. Never edit a fixture to make these pass.

/** The answers were recorded straight after the last change, and a lane that is left for six hours gives others. */
function goToTheRecording(format: number) {
  const file = new Database(releasedFile(format));
  moveClock(Number(file.prepare('select max(at) from events').pluck().get()) - Date.now());
  file.close();
}

describe.each(range(1, CURRENT_FORMAT))('what was released with format %i', (format) => {
  const pathOf = (name: string) => join(__dirname, `format-${format}`, name);
  const read = (name: string) => readFileSync(pathOf(name), 'utf8');
  const released = buildSchema(read('schema.graphql'));

  async function expectSameAnswers(database: string) {
    goToTheRecording(format);
    const { api, url } = await startTestService({ database, staffToken: STAFF_TOKEN });
    // A deliberate break: format 1 listed no tokens, so its lane's token is refused and is issued anew.
    const inPlaceOf = async (token: string) => {
      if (format > 1 || token === STAFF_TOKEN) return token;
      expect(await overHttp(url, token).refusal('{ __typename }')).toMatchObject({
        code: 'UNAUTHENTICATED',
      });
      return (await api.send(IssueTokenDocument, { role: 'SCORER', lane: 1, label: 'new' })).token;
    };
    for (const line of read('operations.jsonl').trim().split('\n')) {
      const { token, query, variables, answer } = JSON.parse(line);
      // A deliberate break: a pass renews, so this very request puts its end off.
      const held = answer.data?.caller?.token;
      if (format === 3 && held?.playerId)
        held.expiresAt = expect.stringMatching(`^${held.expiresAt.slice(0, 10)}`);
      expect({
        query,
        answer: await overSocket(url, await inPlaceOf(token)).attempt(query, variables),
      }).toMatchObject({ query, answer });
    }
  }

  test('the schema keeps every name, type and default', () => {
    // Both are built from text, so that both have the library's own directives.
    expect(findBreakingChanges(released, buildSchema(printSchema(schema)))).toEqual([]);
    // An input that was required may have become optional.
    const isInput = (signature: string) =>
      isInputObjectType(released.getType(signature.split('.')[0]!));
    const offered = new Set(
      signaturesOf(schema).flatMap((each) => (isInput(each) ? [each, `${each}!`] : each)),
    );
    // Deliberate breaks: the first default is now 500, and the second is the first game not yet bowled.
    const changed =
      format < 3
        ? ['Game.history(first): Int! = 100', 'Mutation.setLineup(fromGame): Int! = 1']
        : [];
    expect(signaturesOf(released).filter((each) => !offered.has(each))).toEqual(
      changed.slice(0, format === 1 ? 1 : 2),
    );
  });

  test('the SQLite file opens, and gives the same answers', async () => {
    await expectSameAnswers(releasedFile(format));
  });

  test('a deliberate break: its game in progress takes no ball by lane the next morning', async () => {
    goToTheRecording(format);
    moveClock(12 * HOUR_MS);
    const { api } = await startTestService({
      database: releasedFile(format),
      staffToken: STAFF_TOKEN,
    });
    expect(
      await api.refusal('mutation { rollBall(lane: 2, pins: 1) { isSnapshot } }'),
    ).toMatchObject({ code: 'GAME_OVER' });
  });

  describeWithPostgres('the PostgreSQL database', () => {
    test('opens, and gives the same answers', async () => {
      const database = await newPostgresDatabase();
      await runSql(database, read('postgres.sql'));
      await expectSameAnswers(database);
    });
  });
});

test("the newest format's fixtures use every kind of event that there is now", () => {
  const stored = readFileSync(join(__dirname, `format-${CURRENT_FORMAT}/postgres.sql`), 'utf8');
  const kinds = (schema.getType('GameEventKind') as GraphQLEnumType).getValues();
  expect(kinds.filter(({ name }) => !stored.includes(`"kind":"${name}"`))).toEqual([]);
});

// Made by the release of format 2: stops, an absentee who came, an empty side, and a forfeit after a ball.
test("format 2's matches keep their results, though the rules of the night have changed", async () => {
  const { api } = await startTestService({ database: releasedFile('2-leagues') });
  const lines = readFileSync(join(__dirname, 'format-2-leagues/answers.jsonl'), 'utf8');
  for (const { query, answer } of lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)))
    expect(await api.send(query)).toEqual(answer);
  const [{ sheet }] = await api.send('{ leagues { sheet { weekHighs { highs { pins } } } } }');
  expect(sheet.weekHighs[0].highs[0].pins).toBe(600);
});

describe("format 2's links and people", () => {
  const LINKS = `insert into tokens (id, signer, role, label, lane, game_id, ends_with_visit, expires_at)
    select 'link ' || number, signer, role, 'Guests', 2, null, 1, expires_at from tokens`;
  const UPGRADED = `{ lane(number: 2) { visit { gameIds } game { id } } tokens { lane endsWithVisit }
    players { isPublic } leagues { isPublic } }`;

  async function expectUpgraded(database: string) {
    goToTheRecording(2);
    await tamperWith(database, LINKS);
    const { api, url } = await startTestService({ database, staffToken: STAFF_TOKEN });
    const { lane, tokens, players, leagues } = (await api.attempt(UPGRADED)).data;
    expect(lane.visit.gameIds).toEqual([lane.game.id]);
    expect(tokens).toContainEqual({ lane: 2, endsWithVisit: true });
    expect(new Set([...players, ...leagues].map(({ isPublic }) => isPublic))).toEqual(
      new Set([false]),
    );
    const [{ id }] = await api.send('{ players(search: "soren") { id } }');
    const socket = overSocket(url, STAFF_TOKEN);
    expect(
      (
        await socket
          .subscribe(`subscription { scoreUpdated(playerId: "${id}") { game { laneNumber } } }`)
          .next()
      ).game,
    ).toEqual({ laneNumber: 3 });
  }

  test('become a visit, and are not public, on SQLite', () => expectUpgraded(releasedFile(2)));

  describeWithPostgres('on PostgreSQL', () => {
    test('become the same', async () => {
      const database = await newPostgresDatabase();
      await runSql(database, readFileSync(join(__dirname, 'format-2/postgres.sql'), 'utf8'));
      await expectUpgraded(database);
    });
  });
});

describe('what format 3 stored', () => {
  test('keeps its rules and numbers, and is found by any of its names', async () => {
    goToTheRecording(3);
    const { api } = await startTestService({ database: releasedFile(3), staffToken: STAFF_TOKEN });
    const { data } = await api.attempt(`{ leagues { rules { legalLineup } teams { number } }
      removed: games(bowlerName: "leaver") { edges { cursor } } plain: games(bowlerName: "zoe") { edges { cursor } } }`);
    expect(data.leagues).toEqual([
      { rules: { legalLineup: 0 }, teams: range(1, 3).map((number) => ({ number })) },
    ]);
    expect([data.removed.edges.length, data.plain]).toEqual([1, data.removed]);
  });

  test('has an erasure reach a team that its player had left', async () => {
    const database = releasedFile(3);
    await tamperWith(
      database,
      `update leagues set body = replace(body, '"name":"B"', '"name":"Team A1"')`,
    );
    const { api } = await startTestService({ database, staffToken: STAFF_TOKEN });
    const [{ id }] = await api.send('{ players(search: "A1") { id } }');
    await api.send(`mutation { erasePlayer(playerId: "${id}") }`);
    expect(JSON.stringify(await api.send('{ leagues { teams { name } } }'))).not.toContain('A1');
  });
});

test("the newest format's fixtures have a row in every table that a finished change leaves any in", () => {
  const stored = readFileSync(join(__dirname, `format-${CURRENT_FORMAT}/postgres.sql`), 'utf8');
  expect(DATA_TABLES.filter((table) => !stored.includes(`INSERT INTO public.${table} `))).toEqual([
    'jobs',
  ]);
});
