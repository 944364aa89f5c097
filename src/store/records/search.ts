import { type RawBuilder, sql } from 'kysely';
import { wordsOf } from '../../game/names';
import type { Search } from '../contract/players';

/** A name's words, each after a space, for searching and sorting. O'Neil is also found as oneil. */
export function searchKeyOf(name: string): string {
  const words = new Set([...wordsOf(name), ...wordsOf(name.replace(/\p{P}/gu, ''))]);
  return [...words].map((word) => ` ${word}`).join('');
}

/** For a table that has `id`, `search_key` and `is_public`. */
export function matchesSearch({ text, publicOr }: Search): RawBuilder<boolean> {
  if (!publicOr) return matchesText(text);
  return sql`${matchesText(text)} and (is_public = 1 or id in (${sql.join(['', ...publicOr])}))`;
}

/** No word has punctuation in it, so none has any of LIKE's special characters. */
function matchesText(text: string | null | undefined): RawBuilder<boolean> {
  const words = wordsOf(text ?? '');
  if (words.length === 0) return text?.trim() ? sql`1 = 0` : sql`1 = 1`;
  return sql`${sql.join(
    words.map((word) => sql`search_key like ${`% ${word}%`}`),
    sql` and `,
  )}`;
}
