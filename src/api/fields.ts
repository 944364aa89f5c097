import {
  Field as BareField,
  type ClassType,
  type FieldOptions,
  getMetadataStorage,
  InputType,
} from 'type-graphql';

type TypeOf = NonNullable<Parameters<typeof BareField>[0]>;
type Decorator = ReturnType<typeof BareField>;

/** A field or an argument. Each must have a description. */
export function Field(type: TypeOf, description: string, options?: FieldOptions): Decorator {
  return BareField(type, { description, ...options });
}

/** One that may be null. */
export function Optional(type: TypeOf, description: string): Decorator {
  return Field(type, description, { nullable: true });
}

/** The base of an input that has each field of a type, optional, and says what it is when it is never given. */
export function optionalFieldsOf<Type extends object>(
  type: ClassType<Type>,
  defaults: Type,
): ClassType<{ readonly [Name in keyof Type]?: Type[Name] | null }> {
  @InputType()
  class Fields {}
  const own = getMetadataStorage().fields.filter(({ target }) => target === type);
  for (const { name, getType, description = '' } of own) {
    const usual = ` (${String(defaults[name as keyof Type])}).`;
    Optional(getType, description.replace(/\.$/, usual))(Fields.prototype, name);
  }
  return Fields;
}
