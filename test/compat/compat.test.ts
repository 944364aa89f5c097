import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges, type GraphQLEnumType, isInputObjectType } from 'graphql';
import { schema } from '../../src/api/schema';
import { CURRENT_FORMAT } from '../../src/store/formats/migrations';
import { overSocket } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import { scratchPath } from '../support/files';
import { range } from '../support/inbox';
import { signaturesOf } from '../support/schemas';
import { STAFF_TOKEN, startTestService } from '../support/service';

// What a release offered and stored must keep working. Never edit a fixture to make these pass.

describe.each(range(1, CURRENT_FORMAT))('what was released with format %i', (format) => {
  const pathOf = (name: string) => join(__dirname, `format-${format}`, name);
  const read = (name: string) => readFileSync(pathOf(name), 'utf8');
  const released = buildSchema(read('schema.graphql'));

  async function expectSameAnswers(database: string) {
    const { url } = await startTestService({ database, staffToken: STAFF_TOKEN });
    for (const line of read('operations.jsonl').trim().split('\n')) {
      const { token, query, variables, answer } = JSON.parse(line);
      expect({
        query,
        answer: await overSocket(url, token).attempt(query, variables),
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
    expect(signaturesOf(released).filter((each) => !offered.has(each))).toEqual([]);
  });

  test('the stored games use every kind of event', () => {
    const kinds = (released.getType('GameEventKind') as GraphQLEnumType).getValues();
    expect(kinds.filter(({ name }) => !read('postgres.sql').includes(`"kind":"${name}"`))).toEqual(
      [],
    );
  });

  test('the SQLite file opens, and gives the same answers', async () => {
    const file = scratchPath();
    copyFileSync(pathOf('sqlite.db'), file);
    await expectSameAnswers(file);
  });

  describeWithPostgres('the PostgreSQL database', () => {
    test('opens, and gives the same answers', async () => {
      const database = await newPostgresDatabase();
      await runSql(database, read('postgres.sql'));
      await expectSameAnswers(database);
    });
  });
});
