/** Naming the characters that cannot be seen, or that pass for others, as word processors and web pages leave them. */

const NAMES: [RegExp, string][] = [
  [/[\u00A0\u2007\u202F]/, 'a no-break space'],
  [/[\u200B-\u200D\u2060\uFEFF]/, 'a zero-width space'],
  [/\u00AD/, 'a soft hyphen'],
  [/[\u2018-\u201F\u2033\u00AB\u00BB]/, 'a curly quote'],
  [/[\u2010-\u2015]/, 'a typographic dash'],
  [/\p{Z}/u, 'a special space'],
  [/\p{C}/u, 'an invisible character'],
  [/\p{Script=Cyrillic}/u, 'a Cyrillic letter'],
  [/\p{Script=Greek}/u, 'a Greek letter'],
];

/** Such as "a no-break space (U+00A0)", for the first such character in a text. */
export function oddCharacterIn(text: string): string | undefined {
  for (const [character] of text.matchAll(/[^\t\n\r -~]/gu)) {
    const name = NAMES.find(([pattern]) => pattern.test(character))?.[1];
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    if (name) return `${name} (U+${code})`;
  }
  return undefined;
}
