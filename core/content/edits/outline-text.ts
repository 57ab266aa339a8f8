import { withValues } from '../../xml/edit';
import { attributeOf, type XmlElement } from '../../xml/tree';

const POINT = /([^\s,;"']+\s*,\s*[^\s,;"']+)/;

function isAt(written: string, point: string): boolean {
  return written.split(',').map(Number).join(',') === point;
}

/** Changes an outline point by point, so that the others keep their spelling and their lines. */
export function withOutline(element: XmlElement, name: string, text: string): XmlElement {
  const old = attributeOf(element, name);
  const [opening, ...pieces] = old?.source.split(POINT) ?? [];
  if (!old || pieces.length < 6 || old.source.includes('&')) return withValues(element, { [name]: text });
  const before = pieces.filter((_, i) => i % 2 === 0);
  const gapBefore = (index: number): string => pieces[2 * index - 1] ?? ' ';
  const points = text.split(' ');

  let source = opening;
  let next = 0;
  let surplus = before.length - points.length;
  for (const [index, point] of points.entries()) {
    let gap = gapBefore(next);
    for (; surplus > 0 && !isAt(before[next], point); surplus--)
      if (/[\r\n]/.test(gapBefore(++next))) gap = gapBefore(next);
    const isKept = next < before.length && isAt(before[next], point);
    const isNew = surplus < 0 && !isKept;
    if (index > 0) source += isNew ? ' ' : gap;
    source += isKept ? before[next] : point;
    if (isNew) surplus++;
    else next++;
  }
  const attribute = { ...old, value: text, source: source + pieces[pieces.length - 1] };
  return { ...element, attributes: element.attributes.map((each) => (each === old ? attribute : each)) };
}
