import { memoize } from '../../../../core/memoize';
import { logicAround, partWithKey } from '../../../../core/scenario/editing/logic-parts';
import type { Part, ScenarioFinding } from '../../../../core/scenario/view';
import { isError } from '../../../../core/xml/diagnostic';
import type { XmlNode } from '../../../../core/xml/tree';
import { useChecked } from '../checked';
import type { Scene } from '../scene';

/** The findings of a scene, by the key of the block that they point at and of all that holds it. */
interface Troubles {
  own: Map<number, ScenarioFinding[]>;
  /** The worst at or below each element. */
  worst: Map<number, ScenarioFinding>;
}

function findTroubles({ view, findings }: Scene): Troubles {
  const troubles: Troubles = { own: new Map(), worst: new Map() };
  if (findings.length === 0) return troubles;
  const partAt = new Map<XmlNode, Part>();
  for (const part of view.parts.filter(logicAround))
    for (const node of [part.element, ...part.element.attributes]) partAt.set(node, part);
  const mark = (part: Part | undefined, finding: ScenarioFinding): void => {
    if (!part) return;
    const old = troubles.worst.get(part.element.key);
    if (!old || (isError(finding) && !isError(old))) troubles.worst.set(part.element.key, finding);
    mark(part.parent, finding);
  };
  for (const finding of findings) {
    const part = partAt.get(finding.at);
    if (part) troubles.own.set(part.element.key, [...(troubles.own.get(part.element.key) ?? []), finding]);
    mark(part, finding);
    for (const key of finding.culprits) mark(partWithKey(view, key), finding);
  }
  return troubles;
}

const troublesOf = memoize(findTroubles);

export function useTroubles(): Troubles {
  return troublesOf(useChecked());
}
