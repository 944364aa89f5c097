import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from 'graphql';
import { quote } from '../../refusal/quote';

/** It stays text throughout, as a day has no time zone to be shifted by. */
export const DateScalar = new GraphQLScalarType<string, string>({
  name: 'Date',
  description: 'A calendar day, such as 2027-01-12.',
  serialize: String,
  parseValue: readDate,
  parseLiteral: (node) => readDate(valueFromASTUntyped(node)),
});

function readDate(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  // A day that the month lacks comes back as one of the next month.
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new GraphQLError(`${quote(text)} is not a day. Write the year, month and day: 2027-01-12.`);
}
