import { clamp } from '../../core/math/vector';
import type { Hull } from '../../core/sim/hull';
import { INK } from './colors';
import { paintDeckPlan } from './deck-art';
import { artOf } from './hull-art';
import type { Pen, Placement } from './pen';

/** The pixels between which a deck fades in: of the hull's radius, and of the side of a cell. */
const RADIUS_FADE = [90, 130];
const CELL_FADE = [3, 6];

export function deckOpacity({ deck, radius }: Hull, zoom: number): number {
  if (!deck) return 0;
  const share = (metres: number, [from, to]: number[]): number => (metres * zoom - from) / (to - from);
  return clamp(Math.min(share(radius, RADIUS_FADE), share(deck.cellSize, CELL_FADE)), 0, 1);
}

/** Has something painted in the cells of a hull's deck, as faintly as the deck shows. */
export function onDeck(pen: Pen, hull: Hull, { x, y, heading }: Placement, paint: () => void): void {
  const { context, view } = pen;
  const opacity = deckOpacity(hull, view.zoom);
  if (!hull.deck || opacity === 0) return;
  const { left, top, cellSize } = hull.deck;
  context.save();
  context.globalAlpha *= opacity;
  context.translate(pen.screenX(x), pen.screenY(y));
  context.rotate(heading);
  context.scale(view.zoom, view.zoom);
  context.transform(cellSize, 0, 0, cellSize, left, top);
  paint();
  context.restore();
}

/** Darkens a hull, and lays its plan over it. */
export function paintHullDeck(
  pen: Pen,
  hull: Hull,
  place: Placement,
  isIdle?: (post: number) => boolean,
): void {
  const { context, view } = pen;
  const { deck } = hull;
  if (!deck) return;
  onDeck(pen, hull, place, () => {
    const skin = new Path2D();
    skin.addPath(
      artOf(hull.type).outline,
      new DOMMatrix().scale(1 / deck.cellSize).translate(-deck.left, -deck.top),
    );
    context.fillStyle = `${INK.table}b0`;
    context.fill(skin);
    paintDeckPlan(context, deck, {
      pixels: deck.cellSize * view.zoom,
      corridorSpeed: deck.declared.speed,
      isIdle,
    });
  });
}
