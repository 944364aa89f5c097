const LONGEST_QUOTE = 40;

/** Spells out the characters that a terminal would obey, or a reader could not see. Joiners are part of names. */
export function printable(text: string): string {
  return text.replace(
    // With no lookbehind, for which Safari before 16.4 would reject the pages' whole script.
    /([\p{L}\p{M}\p{So}][\u200c\u200d])|[\p{C}\p{Zl}\p{Zp}]/gu,
    (character, joined?: string) => joined ?? `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** A user's text, made short and harmless enough to stand in a message. */
export function quote(text: string): string {
  const characters = [...text];
  const ellipsis = characters.length > LONGEST_QUOTE ? '…' : '';
  return `"${printable(characters.slice(0, LONGEST_QUOTE).join(''))}${ellipsis}"`;
}
