/** A scenario boiled down to what a small picture and a caption need. */
import type { Circle } from '../math/vector';
import { bodiesOf } from './bodies';
import { dressFactions } from './factions';
import { terrainOf } from './terrain';
import type { ScenarioView } from './view';
import { unitDesignOf, type UnitDesign } from './resolve-unit';

export interface SketchedSide {
  name: string;
  color: string;
  isPlayer: boolean;
  /** With those that arrive later. */
  units: number;
  /** The key of its largest type. */
  largest?: string;
}

/** For scenery, `type` is the key of that. */
interface SketchedBody extends Circle, UnitDesign {
  heading: number;
  /** Scenery has none. */
  color?: string;
  later?: boolean;
}

export interface Sketch {
  environment?: string;
  sides: SketchedSide[];
  /** Strewn by environments, and so no reason to widen the picture. */
  terrain: SketchedBody[];
  bodies: SketchedBody[];
  regions: (Circle & { environment?: string })[];
}

const MOST_BODIES = 3000;
const MOST_TERRAIN = 600;

/** Of too many, an even sample. */
function thinned<Item>(items: Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, i) => i % step === 0);
}

export function sketchOf(view: ScenarioView): Sketch {
  const { scenario, catalog } = view;
  const sides = new Map<string, SketchedSide & { radius: number }>(
    dressFactions(scenario.factions, catalog).map(({ id, name, color, player }) => [
      id,
      { name, color, isPlayer: player, units: 0, radius: 0 },
    ]),
  );
  const bodies = bodiesOf(view).map(({ part: { value }, x, y, radius, later }) => {
    const side = value.tag === 'unit' ? sides.get(value.faction) : undefined;
    if (side) side.units++;
    if (side && radius > side.radius) Object.assign(side, { radius, largest: value.type });
    return { ...unitDesignOf(value), x, y, radius, heading: value.heading, color: side?.color, later };
  });
  return {
    environment: scenario.environment,
    sides: [...sides.values()].filter(({ units }) => units > 0),
    terrain: thinned(terrainOf(view), MOST_TERRAIN).map(({ prop, radius }) => ({ ...prop, radius })),
    bodies: thinned(bodies, MOST_BODIES),
    regions: thinned(scenario.regions, MOST_TERRAIN),
  };
}
