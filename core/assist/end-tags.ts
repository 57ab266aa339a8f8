import { elementAround, scan, type Edit } from './scan';

/**
 * What a `/` makes of the `<` before an offset: the end tag of the element that is open there. Where that element's
 * end tag already comes next, the `<` goes instead. `cursor` is the end of the tag afterwards, and `rest` is what
 * the user may still go on to type of it.
 */
export function endTagAt(
  text: string,
  offset: number,
): { edit: Edit; cursor: number; rest: string } | undefined {
  const from = offset - 1;
  if (text[from] !== '<') return undefined;
  const without = text.slice(0, from) + text.slice(offset);
  // The space puts the end of the text inside what is still open there.
  const found = scan(`${without} `);
  const open = elementAround(found, from);
  if (!open || found.opaque.some((span) => span.from < from && from < span.to)) return undefined;
  const rest = `${without.slice(open.name.from, open.name.to)}>`;
  // Of nested namesakes, the inner takes the end tag that may be the outer's.
  if (
    found.tags.some(
      ({ name, endName, contentFrom, to }) => name.text === open.name.text && !endName && to > contentFrom,
    )
  )
    return { edit: { from: offset, to: offset, insert: `/${rest}` }, cursor: offset + 1 + rest.length, rest };
  const [between, end] = /^(\s*)<\/[^<>]*>/.exec(without.slice(from))?.toReversed() ?? [];
  if (!end) return undefined;
  // A line that held only the `<` goes with it.
  const start = between.includes('\n')
    ? from - (/\n[ \t]*$/.exec(text.slice(0, from))?.[0].length ?? 0)
    : from;
  return { edit: { from: start, to: offset, insert: '' }, cursor: start + end.length, rest };
}
