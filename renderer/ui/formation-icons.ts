import { createLucideIcon, type LucideIcon } from 'lucide-react';
import { boxAround, centreOf, type Box } from '../../core/math/vector';
import { formationPoses, type Formation } from '../../core/scenario/editing/formations';

const DOTS: Record<Formation, number> = { line: 4, wedge: 5, column: 4, box: 9, ring: 8 };
const SPACING = 6.8;
const MIDDLE = 12;

/** A formation's icon is a small one of its kind, in dots. */
export function iconOf(formation: Formation): LucideIcon {
  const poses = formationPoses(formation, DOTS[formation], SPACING, { x: 0, y: 0, heading: 0 });
  const centre = centreOf(boxAround(poses.map((pose) => ({ ...pose, radius: 0 }))) as Box);
  return createLucideIcon(
    formation,
    poses.map(({ x, y }, index) => [
      'circle',
      { cx: String(MIDDLE + x - centre.x), cy: String(MIDDLE + y - centre.y), r: '1', key: String(index) },
    ]),
  );
}
