import { radians } from '../../../../core/math/trig';
import { rotateAbout } from '../../../../core/math/vector';
import type { Body } from '../../../../core/scenario/bodies';
import type { Pose } from '../../../../core/scenario/editing/edits';
import { hullIn } from '../../../canvas/hulls';
import type { Painter } from '../../../canvas/painter';
import type { Scene } from '../scene';

const RIM = '#6fc3ff50';
const EDGE = '#6fc3ff28';
const TOO_NEAR = '#ffa46b90';
/** A fixed gun has no arc, so its minimum range is marked this many pixels to either side. */
const LEAST_MARK = 6;

/** Paints from where to where each gun of a type reaches, and through what arc. Guns that are alike are painted once. */
export function paintGunReach(painter: Painter, { view }: Scene, type: Body['type'], pose: Pose): void {
  if (!type || type.tag === 'scenery') return;
  const guns = hullIn(view.catalog, type).guns.filter(({ laid }) => !laid);
  const kinds = new Map(
    guns.map((gun) => [
      [gun.minRange, gun.range, ...(gun.halfArc >= Math.PI ? [] : [gun.facing, gun.halfArc])].join(),
      gun,
    ]),
  );
  const heading = radians(pose.heading);
  for (const { x, y, minRange, range, facing, halfArc } of kinds.values()) {
    if (halfArc >= Math.PI) {
      painter.ring(pose.x, pose.y, range, RIM, { dash: 5 });
      if (minRange > 0) painter.ring(pose.x, pose.y, minRange, TOO_NEAR, { dash: 2 });
      continue;
    }
    const mount = rotateAbout({ x: pose.x + x, y: pose.y + y }, pose, heading);
    const [from, to] = [heading + facing - halfArc, heading + facing + halfArc];
    const { zoom } = painter.view;
    painter.arc(mount, range * zoom, from, to, RIM, 1.5);
    if (minRange > 0) {
      const wider = Math.max(0, LEAST_MARK / (minRange * zoom) - halfArc);
      painter.arc(mount, minRange * zoom, from - wider, to + wider, TOO_NEAR, 1.5);
    }
    for (const angle of [from, to]) {
      const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
      painter.line(
        mount.x + cosine * minRange,
        mount.y + sine * minRange,
        mount.x + cosine * range,
        mount.y + sine * range,
        EDGE,
      );
    }
  }
}
