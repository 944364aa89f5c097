import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { schema } from '../../src/api/schema';
import { describeWith } from '../support/optional';
import { partsOf, signaturesOf } from '../support/schemas';

const { SPECIFIED_SCHEMA } = process.env;

test('every field, argument and enum value has a description', () => {
  const parts = [...partsOf(schema)];
  expect(parts.length).toBeGreaterThan(150);
  expect(parts.filter(([, description]) => !description)).toEqual([]);
});

describeWith('SPECIFIED_SCHEMA', SPECIFIED_SCHEMA)('the emitted schema', () => {
  test('has exactly the specified names, types and defaults', () => {
    const specified = buildSchema(readFileSync(SPECIFIED_SCHEMA!, 'utf8'));
    expect(signaturesOf(schema)).toEqual(signaturesOf(specified));
  });
});
