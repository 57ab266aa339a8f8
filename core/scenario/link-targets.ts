import type { LinkTarget } from '../content/fields/declare';
import { sectionsOf } from '../content/geometry';
import { memoize } from '../memoize';
import type { Unit } from './elements/objects';
import { ownerOf, partsNamed, type Part, type ScenarioView } from './view';
import { resolveUnit } from './resolve-unit';

const known = new WeakMap<ScenarioView, Map<LinkTarget, Set<string>>>();

/** The ids of one kind of thing in the scenario. */
export function idsOf(
  view: ScenarioView,
  target: Exclude<LinkTarget, 'section' | 'mount'>,
): ReadonlySet<string> {
  const byTarget = known.get(view) ?? new Map<LinkTarget, Set<string>>();
  let ids = byTarget.get(target);
  if (!ids) {
    const all =
      target === 'group'
        ? partsNamed(view, 'unit').map(({ value }) => value.group)
        : target === 'variable'
          ? view.parts.map(({ value }) => (value as { variable?: string }).variable)
          : partsNamed(view, target).map(({ value }) => value.id);
    ids = new Set(all.filter((id): id is string => Boolean(id)));
    known.set(view, byTarget.set(target, ids));
  }
  return ids;
}

/** The ids that a link on this part may name. Nothing when that depends on a hull that is unknown. */
export function linkTargets(
  view: ScenarioView,
  part: Part,
  target: LinkTarget,
): ReadonlySet<string> | undefined {
  if (target !== 'section' && target !== 'mount') return idsOf(view, target);
  // A fit may empty a mount, which the unit can arm again.
  const type = resolveUnit(view.catalog, { type: (ownerOf(part).value as Unit).type });
  return type && new Set((target === 'mount' ? type.mounts : sectionsOf(type)).map(({ id }) => id));
}

const unitsById = memoize(
  (view: ScenarioView) => new Map(partsNamed(view, 'unit').map(({ value }) => [value.id, value])),
);

export function unitWithId(view: ScenarioView, id: string): Unit | undefined {
  return unitsById(view).get(id);
}
