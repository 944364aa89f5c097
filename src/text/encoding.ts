import { analyse } from 'chardet';

/** UTF-8, UTF-16 or Windows-1252. On a few names chardet's other verdicts are wrong: it takes Muñoz for Japanese. */
export function encodingOf(bytes: Uint8Array): string {
  const unicode = analyse(bytes).find(
    ({ name, confidence }) => name.startsWith('UTF') && confidence >= 80,
  );
  return unicode?.name ?? 'windows-1252';
}
