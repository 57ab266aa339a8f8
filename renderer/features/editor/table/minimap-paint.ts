import type { Circle } from '../../../../core/math/vector';
import { toScreen, viewAround, type View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import type { Scene } from '../scene';

/** The map spans at least this, so that one ship does not fill it. */
const LEAST_METRES = { x: 3000, y: 1500 };
const FILL = 0.8;
/** With a smaller radius in pixels, a body is a square dot. */
const LEAST_DISC = 2;

/** The view of a small canvas that holds the whole scenario. */
export function overview({ bodies, regions }: Scene, width: number, height: number): View {
  return viewAround([...bodies, ...regions], { width, height }, FILL, LEAST_METRES);
}

export function paintMinimap(
  context: CanvasRenderingContext2D,
  view: View,
  { bodies, regions, colors }: Scene,
  { hidden, selection }: Record<'hidden' | 'selection', ReadonlySet<number>>,
): void {
  const trace = (circle: Circle): void => {
    const { x, y } = toScreen(view, circle);
    context.beginPath();
    context.arc(x, y, circle.radius * view.zoom, 0, 2 * Math.PI);
  };
  context.clearRect(0, 0, view.width, view.height);
  context.strokeStyle = INK.derelict;
  for (const region of regions) {
    if (hidden.has(region.part.element.key)) continue;
    trace(region);
    context.stroke();
  }
  // A crowd puts many dots of one colour on one spot, and only the first is drawn.
  const painted = new Array<string>(Math.ceil(view.width / 2) * Math.ceil(view.height / 2));
  let ink = '';
  for (const body of bodies) {
    const { value, element } = body.part;
    if (hidden.has(element.key)) continue;
    const isLarge = body.radius * view.zoom > LEAST_DISC;
    const own =
      value.tag === 'unit' ? (colors.get(value.faction) ?? INK.unknown) : `${INK.rock}${isLarge ? '55' : ''}`;
    const color = selection.has(element.key) && (!isLarge || value.tag === 'unit') ? INK.selection : own;
    const { x, y } = toScreen(view, body);
    const cell = (y >> 1) * Math.ceil(view.width / 2) + (x >> 1);
    if (!isLarge && (painted[cell] === color || painted[cell] === INK.selection)) continue;
    if (color !== ink) context.fillStyle = ink = color;
    if (isLarge) {
      trace(body);
      context.fill();
    } else {
      painted[cell] = color;
      context.fillRect(Math.round(x) - 1, Math.round(y) - 1, 3, 3);
    }
  }
}
