/** What bursts in open space. A blast's rim is always at its true radius, so that players can learn to keep clear. */
import { TURN } from '../../../../core/math/trig';
import { INK } from '../../../canvas/colors';
import { eased, type Paint } from './effect';
import { ray } from './hit-effects';
import { bubbleOf, fireballOf, puffOf } from './lights';

/** A larger blast is only a rim and a flash: filling it would cost too much. */
const MOST_FILLED_PIXELS = 220;
const SMOKE = '#6c7482';

/** A grey puff with a brief spark in it. */
export const flak: Paint = (painter, place, { radius, twist }, age) => {
  const pixels = radius * painter.view.zoom;
  if (pixels < 3) return painter.dot(SMOKE, place.x, place.y);
  if (pixels <= MOST_FILLED_PIXELS)
    painter.disc(puffOf(SMOKE), { ...place, heading: twist }, pixels * (0.6 + eased(age) * 0.4));
  if (age < 0.35) painter.glow(place.x, place.y, Math.min(30, pixels * 0.45) * (1 - age * 2), INK.flame);
  if (pixels < 10) return;
  painter.context.globalAlpha = (1 - age) ** 2 * 0.6;
  painter.ring(place.x, place.y, radius, INK.faint, { dash: 2 });
};

/** A ball of fire that fades toward a sharp rim, as its damage does. */
export const detonation: Paint = (painter, place, { radius, color, twist }, age) => {
  const { x, y } = place;
  const pixels = painter.pixelsOf(radius);
  const filled = Math.min(pixels, MOST_FILLED_PIXELS);
  painter.ring(x, y, radius, color, { width: 1.5 });
  painter.context.globalAlpha = (1 - age) ** 2;
  painter.disc(fireballOf(color), { x, y, heading: twist }, filled * (0.5 + eased(age) * 0.5));
  if (age < 0.4) painter.glow(x, y, filled * 0.5 * (1 - age * 2), '#ffffff');
};

/** A death blast: a white front races out to a red rim. */
export const shock: Paint = (painter, { x, y }, { radius }, age) => {
  const pixels = painter.pixelsOf(radius) * eased(Math.min(1, 0.03 + age * 2));
  painter.ring(x, y, radius, INK.error, { dash: 9, width: 1.5 });
  painter.context.globalAlpha = (1 - age) ** 2;
  painter.arc({ x, y }, pixels, 0, TURN, '#ffffff', 1 + 1.5 * (1 - age));
  painter.context.globalAlpha *= 0.4;
  if (pixels <= MOST_FILLED_PIXELS) painter.disc(bubbleOf(INK.error), { x, y, heading: 0 }, pixels);
};

/** A line from the death blast that set this one off, and its place in the chain. */
export const chain: Paint = (painter, { x, y }, { from, radius, text = '' }, age) => {
  const source = from?.() ?? { x, y };
  painter.line(source.x, source.y, x, y, INK.error, 1 + 3 * (1 - age));
  painter.context.globalAlpha = Math.min(1, 2 * (1 - age));
  painter.label(text, x, y - (painter.pixelsOf(radius) + 26) / painter.view.zoom, 0, INK.flame);
};

/** A casing pops, with a spoke for each piece. */
export const split: Paint = (painter, place, { radius, count = 1, color, twist }, age) => {
  const far = Math.max(7, radius * painter.view.zoom) * (0.4 + eased(age) * 0.6);
  const spokes = Math.min(count, 10);
  painter.arc(place, far * 0.35, 0, TURN, '#ffffff', 1.5);
  for (let each = 0; each < spokes; each++)
    ray(painter, place, twist + (each * TURN) / spokes, far * 0.6, far, color, 2);
};

/** A beam that comes from a shell. */
export const flash: Paint = (painter, place, { from, color }) => {
  const { x, y } = from?.() ?? place;
  painter.line(x, y, place.x, place.y, color, 2);
};

/** A mine is struck out, and its reach shrinks to nothing. */
export const sweep: Paint = (painter, place, { radius, color }, age) => {
  painter.ring(place.x, place.y, radius * (1 - age) ** 2, color, { dash: 3 });
  for (const angle of [1, -1]) ray(painter, place, (angle * Math.PI) / 4, -8, 8, color, 2);
};
