import type { Point } from '../../math/vector';
import type { XmlElement } from '../../xml/tree';
import { mount, type Mount } from '../definitions/fittings';
import type { Scenery } from '../definitions/scenery';
import type { UnitType } from '../definitions/ship';
import { defaultsOf } from '../fields/read';
import { geometryOf } from '../geometry';
import { setValues } from './attributes';
import { addMounts, arming, changeMounts, removeMounts, type Armament, type MountChange } from './mounts';
import { tidy } from './outline';
import type { Path, Subject } from './parts';

/** A definition that has an outline. */
export type Body = UnitType | Scenery;

/** What one gesture does to a body. It is shown while the hand moves, and written when it lets go. */
export interface Redrawing {
  outline?: number[];
  changed?: ReadonlyMap<string, MountChange>;
  added?: { mounts: (Point & { id: string })[]; armament: Armament };
  removed?: string[];
}

export function mountsOf(body: Body): Mount[] {
  return body.tag === 'scenery' ? [] : body.mounts;
}

/** The outline that an edit starts from: the body's own, or else that of its class. */
export function startingOutline(body: Body): number[] {
  return (body.tag === 'scenery' ? body : body.hull).shape ?? geometryOf(body).outline.map(tidy);
}

/** The element that holds a body's `shape`. */
export function outlinePath({ tag }: { tag: string }): Path {
  return tag === 'scenery' ? [] : [{ tag: 'hull' }];
}

export function redrawn(body: Body, { outline, changed, added, removed }: Redrawing): Body {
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

export function writeRedrawing(subject: Subject, definition: XmlElement, redrawing: Redrawing): XmlElement {
  const { outline, changed, added, removed } = redrawing;
  if (outline) definition = setValues(subject, definition, outlinePath(subject.value), { shape: outline });
  if (changed) definition = changeMounts(subject, definition, changed);
  if (added) definition = addMounts(subject, definition, added.mounts, added.armament);
  return removed ? removeMounts(subject, definition, removed) : definition;
}
