import type { Catalog } from '../../../../core/content/catalog';
import { cornersOf } from '../../../../core/content/edits/outline';
import {
  mountsOf,
  redrawn,
  startingOutline,
  type OutlinedDefinition,
} from '../../../../core/content/edits/redrawing';
import { toSignificant } from '../../../../core/math/round';
import { degrees } from '../../../../core/math/trig';
import type { Board } from './board';
import { blindAngleOf, coverageOf, mostFireOf } from '../../../canvas/coverage';
import { workingHull } from './painting';

function coverageText(catalog: Catalog, body: OutlinedDefinition): string {
  const guns = body.tag === 'scenery' ? [] : workingHull(catalog, body).guns;
  if (guns.length === 0) return '';
  const sectors = coverageOf(guns);
  const blind = Math.round(degrees(blindAngleOf(sectors)));
  const spots = blind === 360 ? 'fixed guns only' : blind > 0 ? `blind over ${blind}°` : 'no blind spot';
  return `Up to ${toSignificant(mostFireOf(guns, sectors), 3)} damage/s, ${spots}`;
}

/** The line under the drawing: what is picked, or what the hand can do. */
export function readoutOf(catalog: Catalog, written: OutlinedDefinition, board: Board): string {
  const { preview, picked, hovered, isPlacing, refusal } = board;
  if (refusal) return refusal;
  if (isPlacing) return 'Click to place a mount. Hold Shift to place more.';
  if (hovered?.kind === 'edge') return 'Drag or double-click to add a point.';
  const body = preview ? redrawn(written, preview) : written;
  const mount = mountsOf(body).find(({ id }) => picked?.kind === 'mount' && picked.id === id);
  if (mount) {
    const { id, x, y, facing, arc, turret, size } = mount;
    return `${id} at ${x}, ${y}, facing ${facing}°${turret ? `, arc ${arc}°` : ''}${size ? `, ${size}` : ''}`;
  }
  const corner = picked?.kind === 'corner' && cornersOf(startingOutline(body)).at(picked.index);
  if (corner) return `Point at ${corner.x}, ${corner.y}`;
  return coverageText(catalog, body) || 'Drag a point to reshape it, or an edge to add a point.';
}
