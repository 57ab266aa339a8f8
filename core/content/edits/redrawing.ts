import type { Point } from '../../math/vector';
import type { XmlElement } from '../../xml/tree';
import { mount, type Mount } from '../definitions/fittings';
import type { Scenery } from '../definitions/scenery';
import type { UnitType } from '../definitions/ship';
import { defaultsOf } from '../fields/read';
import { geometryOf } from '../geometry';
import { setDefinitionValues } from './attributes';
import { addMounts, arming, changeMounts, removeMounts, type Armament, type MountChange } from './mounts';
import { tidy } from './outline';
import type { Path, EditedDefinition } from './parts';

/** A definition that has an outline. */
export type OutlinedDefinition = UnitType | Scenery;

/** What one gesture does to a body. It is shown while the hand moves, and written when it lets go. */
export interface Redrawing {
  outline?: number[];
  changed?: ReadonlyMap<string, MountChange>;
  added?: { mounts: (Point & { id: string })[]; armament: Armament };
  removed?: string[];
}

export function mountsOf(body: OutlinedDefinition): Mount[] {
  return body.tag === 'scenery' ? [] : body.mounts;
}

/** The outline that an edit starts from: the body's own, or else that of its class. */
export function startingOutline(body: OutlinedDefinition): number[] {
  return (body.tag === 'scenery' ? body : body.hull).shape ?? geometryOf(body).outline.map(tidy);
}

/** The element that holds a body's `shape`. */
export function outlinePath({ tag }: { tag: string }): Path {
  return tag === 'scenery' ? [] : [{ tag: 'hull' }];
}

export function redrawn(
  body: OutlinedDefinition,
  { outline, changed, added, removed }: Redrawing,
): OutlinedDefinition {
  if (body.tag === 'scenery') return { ...body, shape: outline ?? body.shape };
  const kept = body.mounts
    .filter(({ id }) => !removed?.includes(id))
    .map((each) => ({ ...each, ...changed?.get(each.id) }));
  const fresh = added?.mounts.map((each) => ({ ...defaultsOf(mount), ...each, ...arming(added.armament) }));
  return {
    ...body,
    hull: { ...body.hull, shape: outline ?? body.hull.shape },
    mounts: kept.concat(fresh ?? []),
  };
}

export function writeRedrawing(
  subject: EditedDefinition,
  definition: XmlElement,
  redrawing: Redrawing,
): XmlElement {
  const { outline, changed, added, removed } = redrawing;
  if (outline)
    definition = setDefinitionValues(subject, definition, outlinePath(subject.value), { shape: outline });
  if (changed) definition = changeMounts(subject, definition, changed);
  if (added) definition = addMounts(subject, definition, added.mounts, added.armament);
  return removed ? removeMounts(subject, definition, removed) : definition;
}
