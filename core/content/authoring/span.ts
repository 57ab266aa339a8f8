/** The one stretch of a text to replace, and with what, to make it another. */
export function differingSpan(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let from = 0;
  while (from < shorter && old[from] === next[from]) from++;
  let kept = 0;
  while (kept < shorter - from && old[old.length - 1 - kept] === next[next.length - 1 - kept]) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}
