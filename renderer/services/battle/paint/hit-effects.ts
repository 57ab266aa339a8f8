/** What a hit does beyond plain damage, each in a shape of its own. */
import { clamp, type Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import { eased, type Paint } from './effect';

/** Strokes a line through points that are given in pixels along some angle from a place, and across it. */
export function trace(
  painter: Painter,
  { x, y }: Point,
  angle: number,
  points: readonly (readonly [along: number, across: number])[],
  color: string,
  width: number,
): void {
  const { context } = painter;
  const [left, top, c, s] = [painter.screenX(x), painter.screenY(y), Math.cos(angle), Math.sin(angle)];
  context.beginPath();
  for (const [along, across] of points)
    context.lineTo(left + c * along - s * across, top + s * along + c * across);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** A straight piece of a ray from a place, between two distances in pixels. */
export function ray(
  painter: Painter,
  place: Point,
  angle: number,
  from: number,
  to: number,
  color: string,
  width = 1,
): void {
  const [c, s] = [Math.cos(angle) / painter.view.zoom, Math.sin(angle) / painter.view.zoom];
  painter.line(place.x + c * from, place.y + s * from, place.x + c * to, place.y + s * to, color, width);
}

/** A chevron that points along an angle, some pixels from a place. */
export function chevron(
  painter: Painter,
  place: Point,
  angle: number,
  along: number,
  size: number,
  color: string,
): void {
  const back = along - size * 0.7;
  trace(
    painter,
    place,
    angle,
    [
      [back, -size],
      [along, 0],
      [back, size],
    ],
    color,
    1.75,
  );
}

/** Armor does not burn: cold sparks glance back from a plate that lies across the shot's way. */
export const glance: Paint = (painter, place, { radius, angle = 0, twist }, age) => {
  const pixels = radius * painter.view.zoom + 2;
  if (pixels < 4) return painter.dot(INK.armor, place.x, place.y);
  ray(painter, place, angle + Math.PI / 2, -pixels * 0.6, pixels * 0.6, '#ffffff', pixels < 9 ? 1 : 2.5);
  if (pixels < 5.5) return;
  const far = pixels * (0.9 + eased(age) * 1.6);
  for (const aside of [-0.95, -0.4, 0.4, 0.95]) {
    const way = angle + Math.PI + aside + 0.2 * Math.sin(twist + aside * 9);
    ray(painter, place, way, far * (0.25 + age * 0.6), far, INK.armor);
  }
};

/** A stretch of a shield's arc lights up. Its angle is off the ship's nose. */
export const arcFlash: Paint = (painter, place, { radius, angle: offNose = 0, spread = 0 }, age) => {
  const angle = (place.heading ?? 0) + offNose;
  const pixels = painter.pixelsOf(radius);
  painter.arc(place, pixels, angle - spread, angle + spread, '#ffffff', pixels < 10 ? 1 : 2);
  if (pixels < 10) return;
  painter.context.globalAlpha = (1 - age) * 0.45;
  painter.arc(place, pixels - 2, angle - spread, angle + spread, INK.shield, 8);
};

/** Lightning in a perk's colour closes on the hull that has caught it. */
export const afflict: Paint = (painter, place, { radius, color, twist }, age) => {
  const pixels = painter.pixelsOf(radius);
  const [tip, step] = [pixels * (1 - eased(age) * 0.5), 2 + Math.min(7, pixels * 0.2)];
  const bolt = [0, 1, 2, 3].map(
    (kink) => [tip + kink * step, kink % 2 === 0 ? step / 2 : -step / 2] as const,
  );
  for (let each = 0; each < 3; each++) trace(painter, place, twist + each * 2.1, bolt, color, 1.75);
};

/** A white needle goes through the hull, and a cone of splinters leaves its far side. */
export const pierce: Paint = (painter, place, { radius, angle = 0 }, age) => {
  const across = painter.pixelsOf(radius) * 2;
  ray(painter, place, angle, -across * 0.2, across * 1.1, '#ffffff', 1 + 2.5 * (1 - age));
  const metres = (across * 0.9) / painter.view.zoom;
  const exit = { x: place.x + Math.cos(angle) * metres, y: place.y + Math.sin(angle) * metres };
  const far = (8 + across * 0.45) * (0.5 + eased(age));
  painter.glow(exit.x, exit.y, 4 + across * 0.12, INK.flame);
  for (const aside of [-0.5, -0.25, 0.25, 0.5])
    ray(painter, exit, angle + aside, far * age * 0.7, far, INK.flame);
};

/** Chevrons run ahead of a hull, the way that it is pushed or pulled. */
export const shove: Paint = (painter, place, { radius, angle = 0, color }, age) => {
  const pixels = painter.pixelsOf(radius);
  const size = clamp(pixels * 0.4, 4, 13);
  for (let each = 1; each <= 3; each++)
    chevron(painter, place, angle, pixels + size * (each * 0.8 + eased(age)), size, color);
};
