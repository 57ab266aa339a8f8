import { clamp, distance, type Circle, type Point } from '../../../../core/math/vector';
import { setValues } from '../../../../core/scenario/editing/document';
import { addRegion } from '../../../../core/scenario/editing/edits';
import { TABLE_METRES } from '../../../../core/scenario/elements/table';
import type { Hand } from '../../../canvas/navigation';
import type { Piece } from '../scene';
import { snappedPoint } from '../table/snapping';
import { edit, sceneNow } from '../store';
import { takeTool } from '../tools';
import { captionAt, type Gesture } from './gesture';

export const USUAL_RADIUS = 500;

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

/** A drag draws a region from its middle, and a click adds one of the usual size. */
export function drawingRegion(start: Hand): Gesture {
  const centre = snappedPoint(start, start.zoom);
  return sizing(centre, (circle) => {
    const { document, key } = addRegion(sceneNow().view, circle ?? { ...centre, radius: USUAL_RADIUS });
    edit(document, [key]);
    takeTool('select');
  });
}

/** A region that is selected alone has four handles on its rim. */
export function sizeHandles(pieces: readonly Piece[]): Point[] {
  if (pieces.length !== 1 || pieces[0].part.value.tag !== 'region') return [];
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
