/** Text as a search sees it: without case, accents or apostrophes. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
}

/** Tells whether some searchable text holds every word that was typed. */
export function matcher(typed: string): (words: string) => boolean {
  const terms = searchable(typed).split(/\s+/);
  return (words) => terms.every((term) => words.includes(term));
}
