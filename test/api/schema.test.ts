import { isObjectType } from 'graphql';
import { extensionsOf } from '../../src/api/extensions';
import { schema } from '../../src/api/schema';
import { listsObjects } from '../../src/server/gate/cost';
import { partsOf } from '../support/schemas';

test('every field, argument and enum value has a description', () => {
  const parts = [...partsOf(schema)];
  expect(parts.length).toBeGreaterThan(150);
  expect(parts.filter(([, description]) => !description)).toEqual([]);
});

test('every list of objects states its size, for the cost of an operation', () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field })));
  const lists = fields.filter(({ field }) => listsObjects(field));
  expect(lists.length).toBeGreaterThan(5);
  const unsized = lists.filter(({ field }) => extensionsOf(field).size === undefined);
  expect(unsized.map(({ type, field }) => `${type}.${field.name}`)).toEqual([]);
});
