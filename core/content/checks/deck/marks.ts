import { counted } from '../../../counted';
import { CORRIDOR, planOf, WALL } from '../../deck-plan';
import type { Deck } from '../../definitions/deck';
import { cellsMarked, type DeckFault } from './fault';

const LETTER = /^\p{L}$/u;
const MOST_UNKNOWN_MARKS = 10;

export function markErrors({ floors, posts }: Deck): DeckFault[] {
  const owners = new Map<string, string>();
  return [...floors, ...posts].flatMap((part): DeckFault | [] => {
    const { tag, mark } = part;
    const fault = (message: string, advice: string): DeckFault => ({
      part,
      at: 'mark',
      code: 'invalid-mark',
      message,
      advice,
    });
    const quoted = `"${mark.slice(0, 40)}"`;
    const advice = mark.trim().length === 1 && mark.length > 1 ? 'take out the spaces' : undefined;
    if (tag === 'post' && !LETTER.test(mark))
      return fault(
        `a post's mark is one letter, and ${quoted} is not`,
        advice ?? 'use a letter, here and in the rows',
      );
    if (!/^[^\s#]$/u.test(mark))
      return fault(
        `a floor's mark is one character other than #, and ${quoted} is not`,
        advice ?? 'use one such as =',
      );
    const owner = owners.get(mark);
    owners.set(mark, tag);
    return owner
      ? fault(`${quoted} is already the mark of a ${owner}`, 'give this one another, here and in the rows')
      : [];
  });
}

function unknownMark(mark: string, known: ReadonlySet<string>): Pick<DeckFault, 'message' | 'advice'> {
  if (/[\r\n]/.test(mark))
    return { message: 'the row goes on over several lines', advice: 'give each line a <row> of its own' };
  if (/\s/.test(mark))
    return {
      message: `the row has a ${mark === '\t' ? 'tab' : 'space'} in it`,
      advice: 'write # for a wall or . for a corridor, with nothing between cells',
    };
  const message = `no post or floor has the mark "${mark}"`;
  if (mark === '…')
    return { message, advice: 'write three full stops, which an editor has made into this one character' };
  const other = [mark.toUpperCase(), mark.toLowerCase()].find((each) => known.has(each));
  if (other)
    return { message, advice: `did you mean ${other}? Capital and small letters are different marks` };
  const declaration = LETTER.test(mark)
    ? `<post mark="${mark}" .../>`
    : `<floor mark="${mark}" speed="..."/>`;
  return { message, advice: `add ${declaration}, or write # for a wall or . for a corridor` };
}

/** Each unknown mark is reported where it first stands. */
export function cellErrors(deck: Deck): DeckFault[] {
  const known = new Set([WALL, CORRIDOR, ...[...deck.floors, ...deck.posts].map(({ mark }) => mark)]);
  const faults = new Map<string, DeckFault>();
  for (const part of deck.rows) {
    const lineEnd = part.cells.search(/[\r\n]/);
    for (const { 0: mark, index: at } of part.cells.matchAll(lineEnd < 0 ? /./gsu : /[\r\n]/g)) {
      const cause = lineEnd < 0 ? mark : '\n';
      if (known.has(mark) || faults.has(cause) || faults.size === MOST_UNKNOWN_MARKS) continue;
      const code = lineEnd < 0 ? 'unknown-mark' : 'ragged-deck';
      faults.set(cause, {
        part,
        at,
        code,
        ...unknownMark(mark, known),
        cells: cellsMarked(planOf(deck).marks, mark),
      });
    }
  }
  return [...faults.values()];
}

export function raggedRows({ rows }: Deck): DeckFault[] {
  const lengths = rows.map(({ cells }) => Array.from(cells).length);
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  if (counts.size < 2) return [];
  const [usual] = [...counts].reduce((a, b) => (b[1] > a[1] || (b[1] === a[1] && b[0] > a[0]) ? b : a));
  const odd = lengths.flatMap((length, row) => (length === usual ? [] : row));
  const length = lengths[odd[0]];
  const width = Math.max(...counts.keys());
  const others =
    odd.length > 1
      ? `, and ${counted(odd.length - 1, 'other row')} ${odd.length > 2 ? 'differ' : 'differs'} too`
      : '';
  return [
    {
      part: rows[odd[0]],
      at: Math.min(length, usual),
      code: 'ragged-deck',
      message: `the row has ${counted(length, 'cell')} where the deck is ${usual} long${others}`,
      advice:
        length < usual
          ? 'fill it up with #; spaces at the ends of a row do not count'
          : `take out ${counted(length - usual, 'cell')}`,
      cells: odd.map((row) => row * width + Math.min(lengths[row], usual)),
    },
  ];
}
