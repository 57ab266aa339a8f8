import { isUnitType } from '../definitions/kinds';
import { distanceOutside, firstCrossing } from '../../math/outline';
import { length } from '../../math/vector';
import { geometryOf } from '../geometry';
import { spotOf } from '../layers/merged';
import { isIgnored, type DefinitionCheck } from './check';

/** A gun may stand this far proud of the hull, as a part of the radius. */
const OVERHANG = 0.1;

/** Mounts lie on their hull: within its shape, or within its radius when the outline is left to the class. */
export const checkMountPlaces: DefinitionCheck = (type, { root, isSure, report }) => {
  if (!isUnitType(type) || !isSure(type.hull, 'shape', 'radius') || !isSure(type, 'hull', 'class')) return;
  const { shape } = type.hull;
  const { radius } = geometryOf(type);
  let strays = type.mounts.flatMap((mount) => {
    const gap = shape ? distanceOutside(shape, mount.x, mount.y) : length(mount.x, mount.y) - radius;
    return gap > radius * OVERHANG && isSure(mount, 'x', 'y') ? { mount, gap } : [];
  });
  if (strays.length === 0 || (shape && firstCrossing(shape))) return;
  const silenced = new Set(
    root.children
      .filter((node) => isIgnored('mount-outside-hull', root, node, spotOf(node, 'x')))
      .map(({ value }) => value),
  );
  strays = strays.filter(({ mount }) => !silenced.has(mount));
  const key = shape ? 'shape' : 'radius';
  if (strays.length > 2 || (strays.length === 2 && type.mounts.length === 2)) {
    const ids = strays.slice(0, 6).map(({ mount }) => mount.id);
    const message = `${strays.length} mounts lie outside this hull: ${ids.join(', ')}${strays.length > 6 ? ' and more' : ''}`;
    report(type.hull, key, 'mount-outside-hull', message, `check the ${key}, or move the mounts`);
    return;
  }
  for (const { mount, gap } of strays) {
    const message = `the mount "${mount.id}" at ${mount.x},${mount.y} lies ${Math.ceil(gap)} m outside the hull`;
    const farther = Math.abs(mount.x) >= Math.abs(mount.y) ? 'x' : 'y';
    report(mount, farther, 'mount-outside-hull', message, `move it within the hull's ${key}`);
  }
};
