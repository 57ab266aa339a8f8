import { defaultsOf } from '../../../../core/content/fields/read';
import { clamp, distance, type Circle, type Point } from '../../../../core/math/vector';
import { setValues } from '../../../../core/scenario/editing/document';
import { addDeployZone, addRegion } from '../../../../core/scenario/editing/edits';
import { deploy } from '../../../../core/scenario/elements/deploy';
import { TABLE_METRES } from '../../../../core/scenario/elements/table';
import type { Hand } from '../../../canvas/navigation';
import type { Piece } from '../scene';
import { isBody } from '../selection';
import { snappedPoint } from '../table/snapping';
import { edit, sceneNow } from '../store';
import { takeTool } from '../tools';
import { captionAt, type Gesture } from './gesture';

export const USUAL_RADIUS = 500;

const CIRCLES = {
  region: { add: addRegion, radius: USUAL_RADIUS },
  deploy: { add: addDeployZone, radius: defaultsOf(deploy).radius },
};

export function sizing(centre: Point, finish: (circle: Circle | undefined) => void): Gesture {
  const circleTo = (hand: Hand): Circle => {
    const reach = snappedPoint({ x: distance(centre, hand), y: 0 }, hand.zoom).x;
    return { x: centre.x, y: centre.y, radius: clamp(Math.round(reach), 1, TABLE_METRES) };
  };
  return {
    preview: (hand) => ({ circle: circleTo(hand), caption: captionAt(hand, `${circleTo(hand).radius} m`) }),
    finish: (hand, dragged) => finish(dragged ? circleTo(hand) : undefined),
  };
}

/** A drag draws a region or a deployment zone from its middle, and a click adds one of the usual size. */
export function drawingRegion(start: Hand, tool: keyof typeof CIRCLES): Gesture {
  const centre = snappedPoint(start, start.zoom);
  return sizing(centre, (circle) => {
    const { add, radius } = CIRCLES[tool];
    const { document, key } = add(sceneNow().view, circle ?? { ...centre, radius });
    edit(document, [key]);
    takeTool('select');
  });
}

/** A region or a zone that is selected alone has four handles on its rim. */
export function sizeHandles(pieces: readonly Piece[]): Point[] {
  if (pieces.length !== 1 || isBody(pieces[0])) return [];
  const [{ x, y, radius }] = pieces;
  return [-radius, radius].flatMap((reach) => [
    { x: x + reach, y },
    { x, y: y + reach },
  ]);
}

export function resizing(region: Piece): Gesture {
  return sizing(region, (circle) => {
    if (circle)
      edit(
        setValues(sceneNow().view.document, new Map([[region.part.element.key, { radius: circle.radius }]])),
      );
  });
}
