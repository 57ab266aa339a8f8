import { definitionOf, type Catalog } from '../../../../core/content/catalog';
import type { Mount } from '../../../../core/content/definitions/fittings';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { twinMount } from '../../../../core/content/edits/mounts';
import { cornersOf } from '../../../../core/content/edits/outline';
import {
  mountsOf,
  redrawn,
  startingOutline,
  type OutlinedDefinition,
} from '../../../../core/content/edits/redrawing';
import { geometryOf } from '../../../../core/content/geometry';
import { firstCrossing } from '../../../../core/math/outline';
import { spanOf } from '../../../../core/math/polygon';
import type { Hull } from '../../../../core/sim/hull';
import type { View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { drawingRadius, knob, paintArc, paintCoverage, write } from '../../../canvas/hull-drawing';
import { hullIn } from '../../../canvas/hulls';
import { Painter } from '../../../canvas/painter';
import { paintShieldArc } from '../../../canvas/shield-mark';
import { useBoard, type Handle } from './board';
import { ARC_PIXELS, knobsOf, pickedMount } from './handles';

export const HULL_COLOR = '#4da3ff';

function isArmed(catalog: Catalog, { turret, weapon }: Mount): boolean {
  const key = turret ? definitionOf(catalog, 'turret', turret)?.weapon : weapon;
  return definitionOf(catalog, 'weapon', key ?? '') !== undefined;
}

/** While it is being typed, a hull may have mounts that name nothing. They are left off. */
export function workingHull(catalog: Catalog, type: UnitType): Hull {
  const mounts = type.mounts.filter((mount) => isArmed(catalog, mount));
  return hullIn(catalog, mounts.length === type.mounts.length ? type : { ...type, mounts });
}

function paintSections(painter: Painter, { outline, sections, sectionEnds }: Hull): void {
  const [top, bottom] = spanOf(outline, 1);
  const margin = 6 / painter.view.zoom;
  painter.context.setLineDash([4, 3]);
  for (const x of sectionEnds.slice(0, -1))
    painter.line(x, top - margin, x, bottom + margin, `${INK.gold}b0`);
  painter.context.setLineDash([]);
  const starts = [spanOf(outline, 0)[1], ...sectionEnds];
  sections.forEach(({ id }, i) => {
    // Names take turns above and below, so that those of short sections do not collide.
    const y = i % 2 === 0 ? painter.screenY(top) - 9 : painter.screenY(bottom) + 17;
    write(painter, id, painter.screenX((starts[i] + starts[i + 1]) / 2), y, INK.gold);
  });
}

function paintOutline(painter: Painter, body: OutlinedDefinition): void {
  const { picked, hovered, preview } = useBoard.getState();
  const outline = startingOutline(body);
  const corners = cornersOf(outline);
  const crossed = firstCrossing(outline);
  corners.forEach(({ x, y }, i) => {
    const next = corners[(i + 1) % corners.length];
    const isCrossed = crossed?.includes(2 * i);
    painter.line(x, y, next.x, next.y, isCrossed ? INK.error : `${INK.accent}80`, isCrossed ? 3 : 1);
  });
  // A corner that is being added shifts the numbers of the others.
  const isAt = (handle: Handle | undefined, i: number): boolean =>
    handle?.kind === 'corner' && handle.index === i && !preview?.outline;
  corners.forEach((corner, i) => {
    const fill = isAt(picked, i) ? INK.selection : INK.table;
    knob(painter, corner, isAt(picked, i) || isAt(hovered, i) ? 4.5 : 2.5, fill, INK.accent);
  });
  if (hovered?.kind === 'edge') knob(painter, hovered.at, 3.5, INK.good, INK.table);
}

const RIM_PIXELS = { small: 4, medium: 6.5, large: 9 };

/** The ring round a mount shows its size. */
export function rimPixelsOf({ size }: Mount): number {
  return size ? RIM_PIXELS[size] : 5;
}

function paintMounts(painter: Painter, catalog: Catalog, body: OutlinedDefinition): void {
  const { hovered, mirror } = useBoard.getState();
  const mounts = mountsOf(body);
  const picked = pickedMount(body);
  const twin = picked && mirror ? twinMount(mounts, picked) : undefined;
  const under = mounts.find(({ id }) => hovered?.kind === 'mount' && hovered.id === id);
  for (const mount of new Set([twin, under, picked]))
    if (mount)
      paintArc(painter, mount, ARC_PIXELS, INK.gold + (mount === picked ? '38' : '14'), `${INK.gold}a0`);
  for (const mount of mounts) {
    const rim = mount === picked ? INK.selection : isArmed(catalog, mount) ? INK.gold : INK.error;
    knob(painter, mount, rimPixelsOf(mount) + (mount === picked || mount === under ? 2 : 0), '#0000', rim);
  }
  for (const [{ kind }, at] of picked ? knobsOf(picked, painter.view.zoom) : []) {
    if (picked && kind === 'facing') painter.line(picked.x, picked.y, at.x, at.y, INK.selection);
    knob(painter, at, hovered?.kind === kind ? 6 : 4.5, kind === 'arc' ? INK.gold : INK.selection, INK.table);
  }
  if (under) write(painter, under.id, painter.screenX(under.x), painter.screenY(under.y) - 12, INK.text);
}

/** Paints a body with the battle's art, as the gesture under way would leave it, and its handles over that. */
export function paintDrawing(
  context: CanvasRenderingContext2D,
  view: View,
  catalog: Catalog,
  written: OutlinedDefinition,
): void {
  const { preview, mirror, showsCoverage, showsSections } = useBoard.getState();
  const body = preview ? redrawn(written, preview) : written;
  const painter = new Painter(context, view);
  const reach = drawingRadius(body);
  painter.ring(0, 0, geometryOf(body).radius, `${INK.faint}60`, { dash: 3 });
  if (body.tag === 'scenery') painter.scenery(body, 0, 0, 0);
  else {
    const hull = workingHull(catalog, body);
    if (showsCoverage && hull.guns.length > 0) paintCoverage(painter, hull, reach);
    painter.unit(hull, HULL_COLOR, 0, 0, 0);
    paintShieldArc(painter, hull, reach);
    if (showsSections) paintSections(painter, hull);
  }
  if (mirror) painter.line(-reach, 0, reach, 0, `${INK.selection}30`);
  paintOutline(painter, body);
  paintMounts(painter, catalog, body);
  painter.finish();
}
