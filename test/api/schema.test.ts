import { getNamedType, getNullableType, isListType, isObjectType } from 'graphql';
import { extensionsOf } from '../../src/api/extensions';
import { schema } from '../../src/api/schema';
import { checkRole } from '../../src/app/access/rights';
import { refusalOf } from '../support/refusals';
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
  const lists = fields.filter(
    ({ field }) =>
      isListType(getNullableType(field.type)) && isObjectType(getNamedType(field.type)),
  );
  expect(lists.length).toBeGreaterThan(5);
  const unsized = lists.filter(({ field }) => extensionsOf(field).size === undefined);
  expect(unsized.map(({ type, field }) => `${type}.${field.name}`)).toEqual([]);
});

test('every root field has its line in the table of rights, and one without is closed even to staff', () => {
  const names = [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ].flatMap((type) => Object.keys(type!.getFields()));
  const isClosed = (name: string) => refusalOf(() => checkRole({ role: 'STAFF' }, name));
  expect([...names, 'newField', 'constructor'].filter(isClosed)).toEqual([
    'newField',
    'constructor',
  ]);
});

test.each([
  [
    'middleware',
    ({ UseMiddleware }) => UseMiddleware((_data, next) => next()),
    'Secret.word has middleware',
  ],
  ['@Authorized', ({ Authorized }) => Authorized(), '@Authorized'],
  [
    'the context',
    ({ Ctx }) =>
      (target, name) =>
        Ctx()(target, name, 0),
    'Secret.word must be a property',
  ],
])(
  'a field below the root with %s stops the schema from being built',
  (_what, decoratorFrom, message) => {
    jest.isolateModules(() => {
      const library = jest.requireActual('type-graphql');
      library.getMetadataStorage().clear();
      class Secret {
        word() {}
      }
      const descriptor = Object.getOwnPropertyDescriptor(Secret.prototype, 'word');
      library.Field(() => String)(Secret.prototype, 'word', descriptor);
      decoratorFrom(library)(Secret.prototype, 'word', descriptor);
      library.ObjectType()(Secret);
      expect(() => jest.requireActual('../../src/api/schema')).toThrow(message);
    });
  },
);
