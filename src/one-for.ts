/** Makes one result for each object, and returns that again for as long as the object lives. */
export function oneFor<Source extends object, Result>(
  make: (source: Source) => Result,
): (source: Source) => Result {
  const made = new WeakMap<Source, Result>();
  return (source) => {
    if (!made.has(source)) made.set(source, make(source));
    return made.get(source) as Result;
  };
}
