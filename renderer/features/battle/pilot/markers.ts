import { TURN } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import { ACTIVE } from '../../../../core/sim/state';
import type { View } from '../../../canvas/camera';
import { FONT, INK } from '../../../canvas/colors';
import { isFriend } from '../control/selecting/picking';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { isEnemy } from './choices';
import { seatOf } from './seat';

/** Ships that lie the same way share a marker, so there are never more than twice this many. */
const SECTORS = 20;
/** Open chevrons, which cannot be taken for a ship. */
const ARROW = new Path2D('M1-5 5 0 1 5M-4-5 0 0-4 5');
/** Pixels between the ring of markers and the view's edges, where the panels are. */
const INSET = { x: 270, y: 64 };

const PIXELS_IN_PER_SIZE = 70;

interface Marker {
  unit: number;
  squared: number;
  count: number;
}

function paintMarker(
  context: CanvasRenderingContext2D,
  view: View,
  at: Point,
  color: string,
  size: number,
  text: string,
): void {
  const angle = Math.atan2(at.y - view.y, at.x - view.x);
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const across = Math.max(view.width / 4, view.width / 2 - INSET.x);
  const down = Math.max(view.height / 4, view.height / 2 - INSET.y);
  // The larger a marker, the farther in it stands, so that the target's does not cover the others.
  const pixels = 1 / Math.hypot(c / across, s / down) - (size - 1) * PIXELS_IN_PER_SIZE;
  context.save();
  context.translate(view.width / 2 + c * pixels, view.height / 2 + s * pixels);
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = 1.3;
  context.fillText(text, -c * (10 + text.length * 4), 4 - s * 18);
  context.rotate(angle);
  context.scale(size, size);
  context.stroke(ARROW);
  context.restore();
}

/** Arrows toward what is out of view: enemies, the player's side, and the target with its distance. */
export function paintMarkers(context: CanvasRenderingContext2D, view: View, battleView: BattleView): void {
  const { units, player, summary } = battleView.frame;
  if (player.seat === 'none' || summary) return;
  const seat = seatOf(battleView);
  const [across, down] = [view.width / 2 / view.zoom, view.height / 2 / view.zoom];
  const markers = new Map<number, Marker>();
  context.font = `11px ${FONT}`;
  context.textAlign = 'center';
  for (const unit of battleView.present) {
    const x = units.x[unit] - view.x;
    const y = units.y[unit] - view.y;
    if ((Math.abs(x) < across && Math.abs(y) < down) || units.status[unit] !== ACTIVE) continue;
    if (unit === seat?.target) {
      const at = battleView.poseOf(unit);
      paintMarker(
        context,
        view,
        at,
        player.lock >= 0 ? INK.error : INK.warning,
        2,
        `${Math.round(distance(at, seat.origin) / 10) * 10} m`,
      );
      continue;
    }
    const isFoe = isEnemy(battleView, unit);
    if (!isFoe && !isFriend(battleView, unit)) continue;
    const key = 2 * Math.floor((Math.atan2(y, x) / TURN) * SECTORS) + Number(isFoe);
    const squared = x * x + y * y;
    const marker = markers.get(key) ?? { unit, squared, count: 0 };
    if (marker.count++ === 0) markers.set(key, marker);
    if (squared < marker.squared) Object.assign(marker, { unit, squared });
  }
  for (const { unit, count } of markers.values()) {
    const isFoe = isEnemy(battleView, unit);
    // A player knows best where their own ships are.
    const isOwn = units.faction[unit] === battleView.rules.player;
    paintMarker(
      context,
      view,
      battleView.poseOf(unit),
      `${battleView.colorOf(unit)}${isOwn ? '90' : 'e0'}`,
      isOwn ? 0.9 : 1.3,
      isFoe && count > 1 ? String(count) : '',
    );
  }
}
