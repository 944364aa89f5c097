import {
  getNamedType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isObjectType,
} from 'graphql';

/** Every field, argument and enum value, by a line that holds its name, type and default. */
export function partsOf(schema: GraphQLSchema) {
  const parts = new Map<string, string | null | undefined>();
  const add = (name: string, part) => {
    const fallback =
      part.defaultValue === undefined ? '' : ` = ${JSON.stringify(part.defaultValue)}`;
    parts.set(part.type ? `${name}: ${part.type}${fallback}` : name, part.description);
  };
  for (const type of Object.values(schema.getTypeMap())) {
    if (type.name.startsWith('__')) continue;
    if (isEnumType(type)) for (const value of type.getValues()) add(`${type}.${value.name}`, value);
    if (!isObjectType(type) && !isInputObjectType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      add(`${type}.${field.name}`, field);
      for (const arg of field.args ?? []) add(`${type}.${field.name}(${arg.name})`, arg);
    }
  }
  return parts;
}

export const signaturesOf = (schema: GraphQLSchema) => [...partsOf(schema).keys()].sort();

/** A selection of everything in a type; nothing for a scalar or an enum. */
export function everyField(schema: GraphQLSchema, typeName: string): string {
  const type = schema.getType(typeName);
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields()).map(
    (field) => `${field.name} ${everyField(schema, getNamedType(field.type).name)}`,
  );
  return `{ ${fields.join(' ')} }`;
}
