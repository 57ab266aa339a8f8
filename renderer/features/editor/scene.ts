import { indexCircles, type CircleIndex } from '../../../core/math/circle-index';
import { distance, type Circle, type Point } from '../../../core/math/vector';
import { memoize } from '../../../core/memoize';
import { bodiesOf, type Body } from '../../../core/scenario/bodies';
import { checkScenario } from '../../../core/scenario/checks';
import { dressFactions, type DressedFaction } from '../../../core/scenario/factions';
import type { Deploy } from '../../../core/scenario/elements/deploy';
import type { Prop, Region, Unit } from '../../../core/scenario/elements/objects';
import { terrainOf, type Strewn } from '../../../core/scenario/terrain';
import {
  partsNamed,
  viewScenario,
  type Part,
  type ScenarioFinding,
  type ScenarioView,
  type Setting,
} from '../../../core/scenario/view';
import type { XmlDocument } from '../../../core/xml/tree';

/** Anything that has a place on the table. */
export interface Piece extends Circle {
  part: Part<Unit | Prop | Region | Deploy>;
}

/** What the editor works out from one version of the document. */
export interface Scene {
  view: ScenarioView;
  bodies: Body[];
  near: CircleIndex;
  /** Regions, and then deployment zones. */
  regions: Piece[];
  /** What the environments scatter. It is worked out when first read. */
  readonly terrain: Strewn[];
  factions: DressedFaction[];
  colors: Map<string, string>;
  /** Worked out when first read, which takes a while in a large scenario. To show them, see `useChecked`. */
  readonly findings: ScenarioFinding[];
}

let last: { setting: Setting; scene: Scene } | undefined;

export function sceneOf({ document, setting }: { document: XmlDocument; setting: Setting }): Scene {
  if (last?.scene.view.document === document && last.setting === setting) return last.scene;
  const view = viewScenario(document, setting);
  const bodies = bodiesOf(view);
  const factions = dressFactions(view.scenario.factions, view.catalog);
  let index: CircleIndex | undefined;
  let terrain: Strewn[] | undefined;
  let findings: ScenarioFinding[] | undefined;
  const scene: Scene = {
    view,
    bodies,
    near: (box) => (index ??= indexCircles(bodies))(box),
    regions: [...partsNamed(view, 'region'), ...partsNamed(view, 'deploy')].map((part) => ({
      part,
      x: part.value.x,
      y: part.value.y,
      radius: part.value.radius,
    })),
    factions,
    colors: new Map(factions.map(({ id, color }) => [id, color])),
    get terrain() {
      return (terrain ??= terrainOf(view, view.scenario.seed, scene.near));
    },
    get findings() {
      return (findings ??= checkScenario(view));
    },
  };
  last = { setting, scene };
  return scene;
}

const picksIn = memoize(({ bodies, regions }: Scene) =>
  memoize((keys: ReadonlySet<number>): Piece[] => {
    const isPicked = ({ part }: Piece): boolean => keys.has(part.element.key);
    return [...bodies.filter(isPicked), ...regions.filter(isPicked)];
  }),
);

/** The answer is kept, since a selection is asked for in every frame. Do not change it in place. */
export function piecesWithKeys(scene: Scene, keys: ReadonlySet<number>): Piece[] {
  return keys.size === 0 ? [] : picksIn(scene)(keys);
}

/** How near on the screen, in pixels, the pointer must come to something small. */
const REACH_PIXELS = 9;

/** Larger than this on the screen, scenery that is not solid is picked by its edge, so that a box can be drawn in it. */
const BACKGROUND_PIXELS = 150;

export function isSolidBody({ type }: Pick<Body, 'type'>): boolean {
  return type?.tag !== 'scenery' || type.solid;
}

/** The bodies under a point, the smallest first, and then the regions whose edge is there. */
export function piecesAt({ bodies, near, regions }: Scene, point: Point, zoom: number): Piece[] {
  const reach = REACH_PIXELS / zoom;
  const isAtEdge = (piece: Piece): boolean => Math.abs(distance(piece, point) - piece.radius) <= reach;
  const found = near({
    left: point.x - reach,
    top: point.y - reach,
    right: point.x + reach,
    bottom: point.y + reach,
  })
    .map((index) => bodies[index])
    .filter((body) =>
      !isSolidBody(body) && body.radius * zoom > BACKGROUND_PIXELS
        ? isAtEdge(body)
        : distance(body, point) <= Math.max(body.radius, reach),
    )
    .sort(
      (a, b) =>
        Math.max(a.radius, reach) - Math.max(b.radius, reach) || distance(a, point) - distance(b, point),
    );
  return [...found, ...regions.filter(isAtEdge)];
}
