import { extentOf, type Polygon } from '../math/polygon';
import { nextRandom, randomFromText } from '../math/random';
import { cos, sin, TURN } from '../math/trig';
import { memoize } from '../memoize';
import type { Scenery } from './definitions/scenery';
import { section, type Section } from './definitions/fittings';
import { classOf, type UnitClass, type UnitType } from './definitions/ship';
import { defaultsOf } from './fields/read';

/** The body of a unit or a prop, with everything that its XML left out filled in. */
export interface Geometry {
  /** The circle with which it collides. */
  radius: number;
  outline: Polygon;
  /** A circle that holds both of those. */
  extent: number;
}

const USUAL_RADIUS: Record<UnitClass | 'scenery', number> = {
  fighter: 12,
  bomber: 16,
  corvette: 30,
  frigate: 55,
  destroyer: 80,
  cruiser: 120,
  carrier: 160,
  transport: 50,
  station: 50,
  base: 250,
  scenery: 100,
};

/** The starboard half of each class's outline, from the nose to the tail, in hundredths of the radius. */
const HALF_OUTLINES: Record<Exclude<UnitClass, 'base'>, number[]> = {
  fighter: [100, 0, 20, 18, -55, 75, -70, 70, -45, 20, -65, 0],
  bomber: [90, 0, 65, 25, 15, 30, -15, 90, -45, 85, -45, 30, -80, 20, -70, 0],
  corvette: [100, 0, 45, 22, -10, 28, -60, 58, -75, 50, -60, 20, -75, 0],
  frigate: [100, 0, 60, 24, -15, 28, -35, 46, -82, 46, -70, 18, -82, 0],
  destroyer: [100, 0, 75, 16, 30, 20, 20, 32, -50, 36, -60, 24, -94, 24, -88, 0],
  cruiser: [100, 0, 80, 18, 20, 30, 10, 42, -55, 48, -68, 32, -92, 32, -86, 0],
  carrier: [80, 0, 80, 12, 94, 16, 88, 36, -60, 46, -72, 34, -92, 30, -88, 0],
  transport: [95, 0, 80, 22, 55, 22, 55, 40, -60, 40, -60, 22, -92, 26, -86, 0],
  station: [96, 0, 96, 24, 62, 28, 28, 62, 24, 96, -24, 96, -28, 62, -62, 28, -96, 24, -96, 0],
};

function mirrored(half: number[], radius: number): Polygon {
  const whole = [...half];
  for (let i = half.length - 4; i > 0; i -= 2) whole.push(half[i], -half[i + 1]);
  return whole.map((value) => (value * radius) / 100);
}

/** The outline that stands for a class, at some size. */
export function classOutline(kind: UnitClass, radius: number): Polygon {
  return kind === 'base' ? rockOutline(kind, radius) : mirrored(HALF_OUTLINES[kind], radius);
}

const ROCK_CORNERS = 15;

/** A lumpy ring that is always the same for the same id. */
function rockOutline(id: string, radius: number): Polygon {
  const random = randomFromText(id);
  return Array.from({ length: ROCK_CORNERS }, (_, corner) => {
    const angle = ((corner + nextRandom(random) * 0.6) * TURN) / ROCK_CORNERS;
    const reach = radius * (0.84 + nextRandom(random) * 0.16);
    return [reach * cos(angle), reach * sin(angle)];
  }).flat();
}

export const geometryOf = memoize((type: UnitType | Scenery): Geometry => {
  const { shape, radius: given } = type.tag === 'scenery' ? type : type.hull;
  const kind = type.tag === 'scenery' ? type.tag : classOf(type);
  const radius = given ?? (shape ? Math.max(1, extentOf(shape)) : USUAL_RADIUS[kind]);
  const isRock = kind === 'base' || kind === 'scenery';
  const outline = shape ?? (isRock ? rockOutline(type.id, radius) : classOutline(kind, radius));
  return { radius, outline, extent: Math.max(radius, extentOf(outline)) };
});

/** A hull that declares no section has one, with the defaults. */
export function sectionsOf(type: UnitType): Section[] {
  return type.sections.length > 0 ? type.sections : [defaultsOf(section)];
}
