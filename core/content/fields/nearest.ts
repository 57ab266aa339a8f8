import { distance } from 'fastest-levenshtein';
import { advised, type Advice } from '../../xml/diagnostic';

export const MOST_TO_LIST = 12;
/** How many of one element's children to search, since each of thousands may be misspelt. */
export const MOST_CHILDREN_SEARCHED = 300;
const LONGEST_NAME = 200;

/** The candidate that a misspelt name most likely stands for, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > least) continue;
    const edits = distance(name, candidate);
    // A tie goes to the first in the alphabet, so that the order of the candidates does not matter.
    const isBetter = edits < least || (edits === least && best !== undefined && candidate < best);
    if (isBetter && edits < Math.max(name.length, candidate.length)) [best, least] = [candidate, edits];
  }
  return best;
}

export function suggestInstead(
  written: string,
  meant: string,
  suggestion = `did you mean "${meant}"?`,
): Advice {
  return { suggestion, remedy: { kind: 'replace', written, meant } };
}

/** Advice for an unknown name: the nearest valid one, or else the valid ones when they are few. */
export function adviseOnName(name: string, candidates: Iterable<string>, otherwise = 'remove it'): Advice {
  const all = [...candidates];
  const best = nearest(name, all);
  if (best) return suggestInstead(name, best);
  return all.length > 0 && all.length <= MOST_TO_LIST ? `use one of: ${all.join(', ')}` : otherwise;
}

/** The same advice, for a message that has no place in a file. */
export function suggestName(...question: Parameters<typeof adviseOnName>): string {
  return advised(adviseOnName(...question)).suggestion ?? '';
}
