import { addDays, isValid, parse, parseISO } from 'date-fns';

export type DateOrder = 'day first' | 'month first';

export interface When {
  /** In this device's time zone, unless the text has one. Without a time, it is noon. */
  readonly at: Date;
  readonly hasTime: boolean;
}

const TIME =
  /(?:^|[\st,]+)(?:at )?(\d{1,2})(?::(\d\d)(?::(\d\d))?(?:\.\d+)?|(?=\s*[ap]))\s*(?:([ap])\.?m\.?)?$/;
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/;
/** A spreadsheet counts days from here, and shows that count in a cell that has lost its format. */
const DAY_ZERO = new Date(1899, 11, 30);

/** Undefined for text that is no date in this order. */
export function readWhen(typed: string, order: DateOrder): When | undefined {
  const text = typed
    .toLowerCase()
    .replace(/ ?(utc|gmt)$/, 'z')
    .replace(/( \d\d?)\.(\d\d ?([ap]m)?)$/, '$1:$2');
  const [, days, fraction] = /^([2-6]\d{4})(\.\d+)?$/.exec(text) ?? [];
  if (days) {
    const at = addDays(DAY_ZERO, Number(days));
    at.setHours(0, 0, Math.round(Number(fraction ?? 0.5) * 86_400));
    return { at, hasTime: fraction !== undefined };
  }
  if (/^\d{4}-\d\d-\d\d[t ].*(z|[+-]\d\d:?\d\d)$/.test(text)) {
    const at = parseISO(text.toUpperCase());
    return isValid(at) ? { at, hasTime: true } : undefined;
  }
  const [time = '', hours = 12, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const at = readDay(text.slice(0, text.length - time.length), order);
  if (!at || +hours > 23 || +minutes > 59 || +seconds > 59) return undefined;
  at.setHours(half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours, +minutes, +seconds);
  return { at, hasTime: time !== '' };
}

function readDay(text: string, order: DateOrder): Date | undefined {
  const words = text
    .replace(WEEKDAY, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/\bsept\b/, 'sep')
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const year = words[2]?.length === 4 ? 'yyyy' : 'yy';
  const forms =
    words[0]?.length === 4 && /^\d/.test(words[0])
      ? ['yyyy M d']
      : [order === 'day first' ? `d M ${year}` : `M d ${year}`, `d MMMM ${year}`, `MMMM d ${year}`];
  return forms.map((form) => parse(words.join(' '), form, new Date())).find(isValid);
}
