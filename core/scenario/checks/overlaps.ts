import { spaceFor } from '../../math/free-space';
import { distance } from '../../math/vector';
import { error, isError } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { bodiesOf, isSolid, labelOf, type Body } from '../bodies';
import { pushApart } from '../editing/spread';
import { blame, type ScenarioFinding, type ScenarioView } from '../view';

/** A heap of bodies on one spot would otherwise cost the square of their number. */
const MOST_OVERLAPS = 200;

/** No two solid bodies overlap at the start, as circles of their radius. */
export function checkOverlaps(view: ScenarioView): ScenarioFinding[] {
  // A body whose position could not be read stands at 0, 0, which is not where it was meant to be.
  const unread = new Set(view.findings.filter(isError).map(({ at }) => at));
  const isUnread = ({ part }: Body): boolean =>
    unread.size > 0 &&
    part.element.attributes.some((at) => (at.name === 'x' || at.name === 'y') && unread.has(at));
  const solids = bodiesOf(view).filter((body) => isSolid(body) && !isUnread(body));
  const space = spaceFor(solids);
  const findings: ScenarioFinding[] = [];
  for (const body of solids) {
    const first = space.firstTouching(body);
    space.take(body);
    if (first < 0) continue;
    const depth = body.radius + solids[first].radius - distance(body, solids[first]);
    const last = findings.length + 1 === MOST_OVERLAPS;
    const message = `${labelOf(body)} overlaps ${labelOf(solids[first])}${last ? ', and later overlaps are not listed' : ''}`;
    const mend = `move them ${Math.ceil(depth)} m farther apart`;
    findings.push(
      blame(
        error('overlap', attributeOrSelf(body.part.element, 'x'), message, mend),
        body.part,
        solids[first].part,
      ),
    );
    if (last) break;
  }
  return findings.map((finding) => ({
    ...finding,
    fix: { label: 'Push apart', apply: () => pushApart(view) },
  }));
}
