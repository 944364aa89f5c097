export const range = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export function percentile(values: number[], fraction: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

const figure = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

export function progress(text: string) {
  console.error(`[${String(Math.round(process.uptime())).padStart(3)} s] ${text}`);
}

/** Measurements of one quantity, several for each contender. */
export class Samples {
  readonly #byName = new Map<string, number[]>();

  constructor(readonly title: string) {}

  add(name: string, value: number) {
    this.#byName.set(name, [...(this.#byName.get(name) ?? []), value]);
  }

  /** Prints how the first compares with the second, if both were measured. */
  compare(name: string, to: string, bounds: { most: number } | { least: number }) {
    if (this.has(to)) printTarget(`ours, in times the ${to}'s`, this.ratio(name, to), bounds);
  }

  has(name: string) {
    return this.#byName.has(name);
  }

  median(name: string) {
    return median(this.#byName.get(name)!);
  }

  ratio(name: string, to: string) {
    return this.median(name) / this.median(to);
  }

  print() {
    console.log(`\n${this.title}: median (least to most)`);
    for (const [name, values] of this.#byName) {
      const spread = `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;
      console.log(`  ${name.padEnd(28)} ${figure(median(values)).padStart(8)}  (${spread})`);
    }
  }
}

/** Without bounds, a figure is only reported. */
export function printTarget(
  what: string,
  value: number,
  bounds?: { most: number } | { least: number },
) {
  let verdict = '';
  if (bounds) {
    const [isMet, target] =
      'most' in bounds
        ? [value <= bounds.most, `at most ${bounds.most}`]
        : [value >= bounds.least, `at least ${bounds.least}`];
    verdict = `; target ${target}: ${isMet ? 'met' : 'MISSED'}`;
  }
  console.log(`  > ${what}: ${figure(value)}${verdict}`);
}

/** Each round measures every contender once, starting one further along than the round before. */
export async function interleave<T>(
  title: string,
  rounds: number,
  contenders: T[],
  measure: (contender: T) => Promise<void>,
) {
  for (const round of range(rounds)) {
    progress(`${title}, round ${round} of ${rounds}`);
    for (const step of range(contenders.length))
      await measure(contenders[(round + step) % contenders.length]!);
  }
}
