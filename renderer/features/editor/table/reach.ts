import { radians } from '../../../../core/math/trig';
import { rotateAbout } from '../../../../core/math/vector';
import type { Body } from '../../../../core/scenario/bodies';
import type { Pose } from '../../../../core/scenario/editing/edits';
import { hullIn } from '../../../canvas/hulls';
import type { Painter } from '../../../canvas/painter';
import type { Scene } from '../scene';

const RIM = '#6fc3ff50';
const EDGE = '#6fc3ff28';

/** Paints how far each gun of a type reaches, and through what arc. Guns that are alike are painted once. */
export function paintGunReach(painter: Painter, { view }: Scene, type: Body['type'], pose: Pose): void {
  if (!type || type.tag === 'scenery') return;
  const { guns } = hullIn(view.catalog, type);
  const kinds = new Map(
    guns.map((gun) => [
      gun.halfArc >= Math.PI ? gun.range : [gun.range, gun.facing, gun.halfArc].join(),
      gun,
    ]),
  );
  const heading = radians(pose.heading);
  for (const { x, y, range, facing, halfArc } of kinds.values()) {
    if (halfArc >= Math.PI) {
      painter.ring(pose.x, pose.y, range, RIM, { dash: 5 });
      continue;
    }
    const mount = rotateAbout({ x: pose.x + x, y: pose.y + y }, pose, heading);
    const [from, to] = [heading + facing - halfArc, heading + facing + halfArc];
    painter.arc(mount, range * painter.view.zoom, from, to, RIM, 1.5);
    for (const angle of [from, to])
      painter.line(
        mount.x,
        mount.y,
        mount.x + Math.cos(angle) * range,
        mount.y + Math.sin(angle) * range,
        EDGE,
      );
  }
}
