// Names are compared whatever their case, accents, spaces and punctuation.

/** Letters that are not a plainer one with an accent, as far as Unicode is concerned. */
const PLAINER: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ς: 'σ',
};

/** In lower case, without accents. */
export function wordsOf(text: string): string[] {
  // The trip through upper case makes ß and ss one.
  return text
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[æœøłđðþħς]/g, (letter) => PLAINER[letter] ?? letter)
    .normalize()
    .split(/[\s\p{P}\p{Cc}\p{Cs}]+/u)
    .filter(Boolean);
}

/** The same for every way of typing one name. It is stored, so a change to it needs a migration. */
export function nameKeyOf(name: string): string {
  return wordsOf(name).join('') || name.trim();
}

/** Whether a title has a name in it as whole words: "Ann's Aces" has Ann, and "Annex" has not. */
export function holdsName(title: string, name: string): boolean {
  // Signs such as + part two names as a space does.
  const [words = [], own = []] = [title, name].map((text) => wordsOf(text.replace(/\p{S}/gu, ' ')));
  const wanted = own.join('');
  if (!wanted) return title.includes(name);
  return words.some((_, first) => {
    let run = '';
    return words.slice(first).some((word) => (run += word) === wanted);
  });
}
