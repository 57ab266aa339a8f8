import type { Scenery } from '../../../../core/content/definitions/scenery';
import { geometryOf } from '../../../../core/content/geometry';
import { FreeSpace } from '../../../../core/math/free-space';
import { nextRandom, randomFromText } from '../../../../core/math/random';
import { TURN } from '../../../../core/math/trig';
import { distance, type Circle, type Point } from '../../../../core/math/vector';
import { counted } from '../../../../core/counted';
import type { Hand } from '../../../canvas/navigation';
import { bodiesUnder, type Ghost } from '../table/ghosts';
import { placeMany } from '../edits/placing';
import { isSolidBody } from '../scene';
import { sceneNow, type Placeable } from '../store';
import { captionAt, type Gesture } from './gesture';

const BRUSH_PIXELS = 60;
const TRIES_A_DAB = 6;
const MOST_A_STROKE = 2000;
/** The room that each piece keeps around it, in its own radii. */
const ELBOW_ROOM = 1.2;

export function brushAt({ x, y, zoom }: Hand, type: Scenery): Circle {
  return { x, y, radius: Math.max(BRUSH_PIXELS / zoom, geometryOf(type).radius * 2) };
}

/** A stroke strews scenery wherever there is room. Unlike other gestures, it remembers the way that it came. */
export function scattering(start: Hand, entry: Placeable, type: Scenery): Gesture {
  const scene = sceneNow();
  const { radius } = geometryOf(type);
  const random = randomFromText([start.x, start.y, scene.bodies.length].join());
  const space = new FreeSpace(MOST_A_STROKE);
  const ghosts: Ghost[] = [];
  const reach = brushAt(start, type).radius;
  const dab = (at: Point): void => {
    for (let tries = 0; tries < TRIES_A_DAB && ghosts.length < MOST_A_STROKE; tries++) {
      const [angle, out] = [nextRandom(random) * TURN, Math.sqrt(nextRandom(random)) * reach];
      const spot = {
        x: Math.round(at.x + Math.cos(angle) * out),
        y: Math.round(at.y + Math.sin(angle) * out),
      };
      const room = { ...spot, radius: radius * ELBOW_ROOM };
      // Rocks may lie in a nebula, but one nebula does not go on another.
      if (!space.isFree(room) || bodiesUnder(scene, room).some((body) => isSolidBody(body) || !type.solid))
        continue;
      space.take(room);
      ghosts.push({ ...spot, radius, type, heading: nextRandom(random) * 360 });
    }
  };
  let last: Point = start;
  const strokeTo = (hand: Point): void => {
    for (let span = distance(last, hand); span >= reach; span -= reach) {
      last = {
        x: last.x + ((hand.x - last.x) * reach) / span,
        y: last.y + ((hand.y - last.y) * reach) / span,
      };
      dab(last);
    }
  };
  dab(start);
  return {
    preview(hand) {
      strokeTo(hand);
      return {
        ghosts,
        circle: brushAt(hand, type),
        caption: captionAt(hand, counted(ghosts.length, 'piece')),
      };
    },
    finish(hand) {
      strokeTo(hand);
      if (ghosts.length > 0) placeMany(entry, ghosts);
    },
  };
}
