import type { Circle, Point } from '../../../../core/math/vector';
import { memoize } from '../../../../core/memoize';
import { partsBelow } from '../../../../core/scenario/editing/copies';
import { isInsideAny, LOGIC_TAGS } from '../../../../core/scenario/editing/logic-parts';
import { ownerOf, partsNamed } from '../../../../core/scenario/view';
import type { Scene } from '../scene';
import { isUnit } from '../selection';

function findTouched(scene: Scene, keys: ReadonlySet<number>): Circle[] {
  const { view, bodies, regions } = scene;
  const chosen = new Set(
    LOGIC_TAGS.flatMap((tag) => partsNamed(view, tag).map(({ element }) => element.key)).filter((key) =>
      keys.has(key),
    ),
  );
  if (chosen.size === 0) return [];
  // What a spawned unit names, such as its faction, is the unit's business and not the trigger's.
  const blocks = [...partsBelow(view, chosen)].filter((part) => ownerOf(part).element.name !== 'unit');
  const named = new Set(blocks.flatMap(({ links }) => links.map(({ target, id }) => `${target} ${id}`)));
  const isNamed = (target: string, id?: string): boolean => id !== undefined && named.has(`${target} ${id}`);
  const units = bodies.filter(isUnit).filter(({ part }) => {
    const { id, group, faction } = part.value;
    const spawn = (part.parent?.value as { id?: string } | undefined)?.id;
    return (
      isInsideAny(part, chosen) ||
      isNamed('unit', id) ||
      isNamed('group', group) ||
      isNamed('faction', faction) ||
      isNamed('spawn', spawn)
    );
  });
  const points = blocks.flatMap(({ value }) => {
    const { x, y } = value as Partial<Point>;
    return x === undefined || y === undefined ? [] : { x, y, radius: 0 };
  });
  return [
    ...regions.filter(({ part }) => part.value.tag === 'region' && isNamed('region', part.value.id)),
    ...points,
    ...units,
  ];
}

const touchedIn = memoize((scene: Scene) => memoize((keys: ReadonlySet<number>) => findTouched(scene, keys)));

/** The regions, points and units that some triggers, objectives or missions name or spawn. */
export function touchedBy(scene: Scene, keys: ReadonlySet<number>): Circle[] {
  return touchedIn(scene)(keys);
}
