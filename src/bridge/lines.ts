import { createInterface } from 'node:readline';
import { checkPins, KMH_PER_MPH, type Seen } from '../equipment/reading';
import { checkLane } from '../game/checks';
import { badInput, checkLength } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { attempt, Refusal } from '../refusal/refusal';
import type { Surroundings } from './clock';
import type { Uplink } from './uplink';

const MAX_LINE_LENGTH = 200;

/** A reading from each line. Resolves at the end of the input. */
export async function readLines(
  input: NodeJS.ReadableStream,
  uplink: Uplink,
  { clock, log }: Surroundings,
): Promise<void> {
  for await (const line of createInterface({ input })) {
    if (line.trim() === '') continue;
    const seen = attempt(() => readLine(line));
    if (seen instanceof Refusal) log(`Passed over ${quote(line)}. ${seen.message}`);
    else uplink.report({ ...seen, thrownAt: clock.now() });
  }
}

export function readLine(line: string): Seen & { lane: number } {
  checkLength('A line', line, MAX_LINE_LENGTH);
  const [, lane, rest] = /^\s*(\d+)\s*:(.*)$/.exec(line.normalize('NFKC').toLowerCase()) ?? [];
  if (lane === undefined || rest === undefined)
    throw badInput('A line is the lane, a colon and the pins that stand, such as "7: 7 10".');
  if (/\d,\d+\s*(mph|k)/.test(rest))
    throw badInput('A comma before a speed could be a decimal one. Use a point, or a space.');
  const [speed = '', figure, unit] = /(\d+(?:\.\d+)?)\s*(mph|km\/?h|kph)\b/.exec(rest) ?? [];
  const words = rest
    .replace(speed, ' ')
    .split(/[\s,;]+|(?<=\d)-(?=\d)/)
    .filter(Boolean);
  const pins = words.filter((word) => word !== 'foul');
  const unknown = pins.find((word) => !/^\d+$/.test(word));
  if (unknown) throw badInput(`${quote(unknown)} is not a pin, "foul", or a speed in mph or km/h.`);
  return {
    lane: checkLane(Number(lane)),
    standing: checkPins(pins.map(Number)),
    foul: pins.length < words.length,
    ...(figure && { speedKmh: Number(figure) * (unit === 'mph' ? KMH_PER_MPH : 1) }),
  };
}
