import { type ClassType, Field, getMetadataStorage, InputType } from 'type-graphql';

/** A field or an argument that may be null. */
export function Optional(
  type: NonNullable<Parameters<typeof Field>[0]>,
  description: string,
): ReturnType<typeof Field> {
  return Field(type, { nullable: true, description });
}

/** The base of an input that has each field of a type, optional, and says what it is when it is never given. */
export function optionalFieldsOf<Type extends object>(
  type: ClassType<Type>,
  defaults: Type,
): ClassType<{ readonly [Name in keyof Type]?: Type[Name] | null }> {
  @InputType()
  class Fields {}
  for (const { name, getType, description = '' } of getMetadataStorage().fields.filter(
    ({ target }) => target === type,
  ))
    Optional(getType, description.replace(/\.$/, ` (${String(defaults[name as keyof Type])}).`))(
      Fields.prototype,
      name,
    );
  return Fields;
}
