import { Field } from 'type-graphql';

type TypeOf = () => object;
type Decorator = ReturnType<typeof Field>;

/** A field or argument that is never null. */
export function Always(type: TypeOf, description: string, defaultValue?: unknown): Decorator {
  return Field(type, { description, defaultValue });
}

/** A field that may be null, or an argument that may be left out. */
export function Maybe(type: TypeOf, description: string): Decorator {
  return Field(type, { description, nullable: true });
}
