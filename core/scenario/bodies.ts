import { definitionOf } from '../content/catalog';
import type { Scenery } from '../content/definitions/scenery';
import type { UnitType } from '../content/definitions/ship';
import { geometryOf } from '../content/geometry';
import type { Circle } from '../math/vector';
import { memoize } from '../memoize';
import { prop, unit, type Prop, type Unit } from './elements/objects';
import type { Part, ScenarioView } from './view';
import { resolveUnit } from './resolve-unit';

/** A unit or a prop as it stands on the table. */
export interface Body extends Circle {
  part: Part<Unit | Prop>;
  /** Absent when its type is unknown or broken. It is then a placeholder. */
  type?: UnitType | Scenery;
  /** Whether it arrives later, by a spawn. */
  later: boolean;
}

export type UnitBody = Body & { part: Part<Unit> };

const PLACEHOLDER_RADIUS = 40;
const bodies = new WeakMap<Part, Body>();

function findBodies({ parts, catalog }: ScenarioView): Body[] {
  const placed = parts.filter((part): part is Body['part'] => part.schema === unit || part.schema === prop);
  return placed.map((part) => {
    let body = bodies.get(part);
    if (!body) {
      const { value } = part;
      const { x, y } = value;
      const type =
        value.tag === 'unit' ? resolveUnit(catalog, value) : definitionOf(catalog, 'scenery', value.type);
      const radius = type ? geometryOf(type).radius : PLACEHOLDER_RADIUS;
      bodies.set(part, (body = { part, type, x, y, radius, later: part.parent !== undefined }));
    }
    return body;
  });
}

/** In file order. The list is shared, so it must not be changed. */
export const bodiesOf = memoize(findBodies);

/** What messages call a body. */
export function labelOf({ part: { value }, type }: Body): string {
  return (value.tag === 'unit' ? value.id : undefined) ?? type?.id ?? `this ${value.tag}`;
}

/** Whether a body is there at the start and takes up room. */
export function isSolid({ type, later }: Body): boolean {
  return type !== undefined && !later && (type.tag !== 'scenery' || type.solid);
}
