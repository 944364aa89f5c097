import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges, type GraphQLEnumType, isInputObjectType } from 'graphql';
import { IssueTokenDocument } from '../../schema/documents';
import { schema } from '../../src/api/schema';
import { CURRENT_FORMAT } from '../../src/store/formats/migrations';
import { overHttp, overSocket } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import { releasedFile } from '../support/files';
import { range } from '../support/inbox';
import { signaturesOf } from '../support/schemas';
import { STAFF_TOKEN, startTestService } from '../support/service';

// What a release offered and stored must keep working. Never edit a fixture to make these pass.

describe.each(range(1, CURRENT_FORMAT))('what was released with format %i', (format) => {
  const pathOf = (name: string) => join(__dirname, `format-${format}`, name);
  const read = (name: string) => readFileSync(pathOf(name), 'utf8');
  const released = buildSchema(read('schema.graphql'));

  async function expectSameAnswers(database: string) {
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
      expect({
        query,
        answer: await overSocket(url, await inPlaceOf(token)).attempt(query, variables),
      }).toMatchObject({ query, answer });
    }
  }

  test('the schema keeps every name, type and default', () => {
    expect(findBreakingChanges(released, schema)).toEqual([]);
    // An input that was required may have become optional.
    const isInput = (signature: string) =>
      isInputObjectType(released.getType(signature.split('.')[0]!));
    const offered = new Set(
      signaturesOf(schema).flatMap((each) => (isInput(each) ? [each, `${each}!`] : each)),
    );
    // A deliberate break: this default is now 500.
    const changed = format < 3 ? ['Game.history(first): Int! = 100'] : [];
    expect(signaturesOf(released).filter((each) => !offered.has(each))).toEqual(changed);
  });

  test('the SQLite file opens, and gives the same answers', async () => {
    await expectSameAnswers(releasedFile(format));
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
