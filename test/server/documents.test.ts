import { print } from 'graphql';
import { documentCache } from '../../src/server/operations/documents';

test.each([
  ['"Lane #1"', 'Lane #1'],
  ['"\\" #1"', '\\" #1'],
  ['"""a " #1"""', 'a " #1'],
  ['"""a \\""" #1"""', 'a \\""" #1'],
])('a comment is dropped, but a # in the string %s is not', (literal, kept) => {
  const text = print(documentCache().memo(`# "one\n{ players(search: ${literal}) { id } } # two`));
  expect(text).toContain(kept);
  expect(text).not.toMatch(/one|two/);
});

test('a fault after comments is named at its own line and column', () => {
  expect(() => documentCache().memo('# one\r\n{ # two\n  lanes ? }')).toThrow(
    expect.objectContaining({ locations: [{ line: 3, column: 9 }] }),
  );
});
