// A change's details are the facts that read differently before it and after it.
import { rulesInWords } from '../../league/rule-words';
import type { Rules } from '../../league/rules';
import type { Detail } from '../../store/contract/history';

/** One that has no value is as good as missing. */
export type Fact = readonly [what: string, value: string | number | boolean | null | undefined];

/** What one save adds to its mutation's entry in the history. */
export interface Description {
  /** The id of what was saved, and then of whatever that belongs to. */
  readonly about: readonly string[];
  readonly title: string;
  readonly details: readonly Detail[];
}

export function differences<State>(
  before: State | undefined,
  after: State | undefined,
  factsOf: (state: State) => readonly Fact[],
): Detail[] {
  const [was, now] = [before, after].map(
    (state) => new Map(state === undefined ? [] : factsOf(state)),
  );
  return [...new Set([...(was?.keys() ?? []), ...(now?.keys() ?? [])])]
    .map((what) => ({ what, before: textOf(was?.get(what)), after: textOf(now?.get(what)) }))
    .filter((detail) => detail.before !== detail.after);
}

/** As `differences`, for lists that may be long. An item that is the same object in both is passed over. */
export function differencesAmong<Item>(
  before: readonly Item[] = [],
  after: readonly Item[] = [],
  factsOf: (item: Item) => readonly Fact[],
): Detail[] {
  const [was, now] = [new Set(before), new Set(after)];
  const changed = [before.filter((item) => !now.has(item)), after.filter((item) => !was.has(item))];
  return differences(changed[0], changed[1], (items) => items.flatMap(factsOf));
}

/** What went with one thing and came with its replacement, as a match's lane does, is one change or none. */
export function joined(details: readonly Detail[]): Detail[] {
  const all: Detail[] = [];
  const gone = new Map<string, number>();
  for (const detail of details) {
    const index = detail.before === null ? gone.get(detail.what) : undefined;
    if (index === undefined) all.push(detail);
    else all[index] = { ...detail, before: all[index]?.before ?? null };
    if (detail.after === null) gone.set(detail.what, all.length - 1);
    else gone.delete(detail.what);
  }
  return all.filter(({ before, after }) => before !== after);
}

export function asEffects(details: readonly Detail[]): Detail[] {
  return details.map((detail) => ({ ...detail, isEffect: true }));
}

/** A fact for each field: `firstLane` becomes "League, first lane". */
export function factsIn(of: string, fields: Readonly<Record<string, Fact[1]>>): Fact[] {
  return Object.entries(fields).map(([name, value]) => [
    `${of}, ${name
      .replace(/^is(?=[A-Z])/, '')
      .replace(/[A-Z]/g, ' $&')
      .trim()
      .toLowerCase()}`,
    value,
  ]);
}

export function factsOfRules(rules: Partial<Rules>): Fact[] {
  return Object.entries(rulesInWords(rules));
}

function textOf(value: Fact[1]): string | null {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value == null || value === '' ? null : String(value);
}
