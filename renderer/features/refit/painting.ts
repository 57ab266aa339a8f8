/** The hull as the refit screen draws it: large, within a plot of its guns' arcs and ranges. */
import type { Catalog } from '../../../core/content/catalog';
import { SIZES } from '../../../core/content/definitions/common';
import type { Mount } from '../../../core/content/definitions/fittings';
import type { UnitType } from '../../../core/content/definitions/ship';
import { radians, TURN } from '../../../core/math/trig';
import { clamp } from '../../../core/math/vector';
import type { Gun } from '../../../core/sim/gun';
import type { Hull } from '../../../core/sim/hull';
import { cellMetres } from '../../canvas/backdrop';
import type { View } from '../../canvas/camera';
import { FONT, INK, shadesOf } from '../../canvas/colors';
import { artOf, gunSizeOf } from '../../canvas/hull-art';
import { drawingRadius, paintArc, write } from '../../canvas/hull-drawing';
import { hullIn } from '../../canvas/hulls';
import { Painter } from '../../canvas/painter';
import { shortNumber } from '../../services/ships/figures';

export interface Picture {
  catalog: Catalog;
  stock: UnitType;
  fitted: UnitType;
  color: string;
  /** The longest range of the plot, which stays while the player tries the choices. */
  longestRange: number;
  /** The ids of the mounts that a choice would go to. */
  picked: string[];
  hovered?: string;
  nameOf(mount: Mount): string;
}

const CENTRE = { x: 0, y: 0 };
/** In radii of the hull: where the shield lies, and where the plot of ranges starts and ends. */
const SHIELD = 1.14;
const PLOT_START = 1.24;
const PLOT_END = 2.2;
/** With more mounts than this, only those under the hand are named. */
const MOST_NAMED = 12;
/** With more guns than this, marks are small, and only the fans under the hand are filled. */
const CROWD = 24;
const ARC_PIXELS = 46;

/** The zoom at which the hull and its plot fill a view. */
export function fittingZoom({ width, height }: View, stock: UnitType): number {
  return Math.min(height * 0.36, (width / 2 - 16) / PLOT_END) / drawingRadius(stock);
}

/** The radius of a mount's mark, in pixels. */
export function markPixels(hull: Hull, mount: Mount, zoom: number): number {
  const rank = mount.size ? SIZES.indexOf(mount.size) : 0.5;
  const turret = gunSizeOf(hull) * zoom;
  return hull.guns.length > CROWD ? clamp(turret / 2, 2, 8) + rank : clamp(turret, 4, 13) + 3 + 2.5 * rank;
}

/** Ranges are far longer than the hull, so they have a scale of their own, which starts outside it. */
type Plot = (range: number) => number;

function paintRangeRings(painter: Painter, plot: Plot, longest: number): void {
  const step = cellMetres((1.35 * (plot(longest) - plot(0))) / longest);
  for (let range = step; range <= longest; range += step) {
    painter.arc(CENTRE, plot(range), 0, TURN, `${INK.grid}24`, 1);
    write(
      painter,
      `${shortNumber(range)} m`,
      painter.screenX(0) + plot(range) - 6,
      painter.screenY(0) + 15,
      INK.faint,
    );
  }
}

function paintReach(painter: Painter, plot: Plot, gun: Gun, color: string, strength: number): void {
  const { context } = painter;
  const [x, y] = [painter.screenX(0), painter.screenY(0)];
  const [inner, outer] = [plot(gun.weapon.minRange), plot(gun.range)];
  // A fixed gun's line is given some width, to be seen.
  const half = gun.flight === 'laid' ? Math.PI : clamp(gun.halfArc + gun.cone, radians(1.5), Math.PI);
  const [from, to] = [gun.facing - half, gun.facing + half];
  const glow = context.createRadialGradient(x, y, inner, x, y, Math.max(outer, inner + 1));
  glow.addColorStop(0, `${color}08`);
  glow.addColorStop(0.7, `${color}20`);
  glow.addColorStop(1, `${color}60`);
  Object.assign(context, { fillStyle: glow, globalAlpha: strength });
  context.beginPath();
  context.arc(x, y, outer, from, to);
  context.arc(x, y, inner, to, from, true);
  if (strength > 0) context.fill();
  context.globalAlpha = clamp(strength * 3, 0.25, 1);
  painter.arc(CENTRE, outer, from, to, color, 1.5);
  context.globalAlpha = 1;
}

function paintPreferredRange(painter: Painter, pixels: number): void {
  painter.context.setLineDash([2, 6]);
  painter.arc(CENTRE, pixels, 0, TURN, `${INK.selection}a0`, 1.5);
  painter.context.setLineDash([]);
  write(
    painter,
    'preferred range',
    Math.max(48, painter.screenX(0) - pixels),
    painter.screenY(0) - 6,
    INK.text,
  );
}

function paintShield(painter: Painter, { shield }: UnitType, pixels: number): void {
  if (shield.capacity <= 0) return;
  const [facing, half] = [radians(shield.facing), radians(shield.arc / 2)];
  for (const [width, alpha] of [
    [16, '12'],
    [8, '28'],
    [2, 'e0'],
  ] as const)
    painter.arc(CENTRE, pixels, facing - half, facing + half, INK.shield + alpha, width);
}

/** A circle for a small mount or one of any size, a square for a medium one, and a hexagon for a large one. */
function paintMark(painter: Painter, mount: Mount, pixels: number, color: string, isEmpty: boolean): void {
  const { context } = painter;
  const [x, y] = [painter.screenX(mount.x), painter.screenY(mount.y)];
  const corners = mount.size === 'large' ? 6 : mount.size === 'medium' ? 4 : 0;
  context.beginPath();
  if (corners === 0) context.arc(x, y, pixels, 0, TURN);
  for (let i = 0; i < corners; i++) {
    const angle = ((i + 0.5) * TURN) / corners;
    const reach = corners === 4 ? pixels * 1.25 : pixels * 1.1;
    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  context.closePath();
  Object.assign(context, { strokeStyle: `${INK.table}a0`, lineWidth: 4 });
  context.stroke();
  context.setLineDash(isEmpty ? [3, 3] : []);
  Object.assign(context, { strokeStyle: color, lineWidth: 1.5 });
  context.stroke();
  context.setLineDash([]);
}

/** Names stand in a row above the hull and a row below it, in the order of their mounts, so that no lines cross. */
function paintNames(painter: Painter, mounts: Mount[], picture: Picture, hullPixels: number): void {
  const { context, view } = painter;
  const sorted = mounts.toSorted((a, b) => a.x - b.x || Math.abs(b.y) - Math.abs(a.y));
  const onKeel = sorted.filter(({ y }) => y === 0);
  const isAbove = (mount: Mount): boolean =>
    mount.y < 0 || (mount.y === 0 && onKeel.indexOf(mount) % 2 === 0);
  context.font = `12px ${FONT}`;
  for (const side of [-1, 1]) {
    const row = sorted.filter((mount) => isAbove(mount) === side < 0);
    const pitch = Math.min(150, (view.width - 16) / Math.max(1, row.length));
    const y = clamp(painter.screenY(0) + side * (hullPixels * PLOT_START), 16, view.height - 16);
    row.forEach((mount, i) => {
      const x = painter.screenX(0) + (i - (row.length - 1) / 2) * pitch;
      const isLit = picture.picked.includes(mount.id) || picture.hovered === mount.id;
      const name = picture.nameOf(mount);
      const width = Math.min(context.measureText(name).width + 16, pitch - 6);
      const [markX, markY] = [painter.screenX(mount.x), painter.screenY(mount.y)];
      Object.assign(context, { strokeStyle: isLit ? INK.selection : `${INK.gold}70`, lineWidth: 1 });
      context.beginPath();
      context.moveTo(
        markX,
        markY + side * markPixels(hullIn(picture.catalog, picture.stock), mount, view.zoom),
      );
      context.lineTo(x, y - side * 26);
      context.lineTo(x, y - side * 11);
      context.stroke();
      context.beginPath();
      context.roundRect(x - width / 2, y - 11, width, 22, 5);
      context.fillStyle = `${INK.table}e0`;
      context.fill();
      context.stroke();
      Object.assign(context, { fillStyle: isLit ? INK.selection : INK.text, textAlign: 'center' });
      context.fillText(name, x, y + 4, width - 10);
    });
  }
}

export function paintPicture(context: CanvasRenderingContext2D, view: View, picture: Picture): void {
  const { catalog, stock, fitted, color, picked, hovered } = picture;
  const painter = new Painter(context, view);
  const hull = hullIn(catalog, fitted);
  const pixels = drawingRadius(stock) * view.zoom;
  const longest = Math.max(picture.longestRange, hull.longestRange);
  const plot: Plot = (range) => pixels * (PLOT_START + ((PLOT_END - PLOT_START) * range) / longest);
  const isLit = ({ id }: { id: string }): boolean => picked.includes(id) || id === hovered;

  painter.glow(0, 0, pixels * 1.5, shadesOf(color).dark);
  if (hull.guns.length > 0) {
    paintRangeRings(painter, plot, longest);
    const faint = hull.guns.length > CROWD ? 0 : 0.7 / Math.max(2, hull.guns.length);
    for (const gun of hull.guns) {
      const strength = isLit(gun) ? 0.9 / Math.max(1, picked.length) : faint;
      paintReach(painter, plot, gun, gun.weapon.color ?? color, strength);
    }
    if (hull.mobile) paintPreferredRange(painter, plot(hull.preferredRange));
  }
  paintShield(painter, fitted, pixels * SHIELD);
  for (const { x, y, width } of artOf(stock).nozzles) painter.glow(x, y, width * view.zoom * 3, INK.fire);
  painter.unit(hull, color, 0, 0, 0);

  const armed = new Set(fitted.mounts.map(({ id }) => id));
  for (const mount of stock.mounts.filter(isLit))
    paintArc(painter, mount, ARC_PIXELS, '#ffffff20', '#ffffff80');
  paintNames(
    painter,
    stock.mounts.length > MOST_NAMED ? stock.mounts.filter(isLit) : stock.mounts,
    picture,
    pixels,
  );
  for (const mount of stock.mounts) {
    const size = markPixels(hullIn(catalog, stock), mount, view.zoom);
    paintMark(painter, mount, size, isLit(mount) ? INK.selection : INK.gold, !armed.has(mount.id));
  }
  painter.finish();
}
