import type { Point } from '../../../../core/math/vector';
import { TICK } from '../../../../core/sim/clock';
import { INK, mix } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { burnOf } from './flames';
import { dressOf, pixelsOf } from './missiles';
import { SteadyCount } from './steady-count';
import type { Look } from './weapon-looks';

const MOST_TRAILS = 300;
const POINTS_A_TRAIL = 12;
/** With more trails in view, each is a hairline of fewer pieces. */
const MOST_IN_DETAIL = 50;
/** Craft up to this radius leave a wake, in a battle of up to so many units. */
const MOST_WAKE_RADIUS = 22;
const MOST_UNITS_WITH_WAKES = 150;
const WAKE: Look = { size: 5, least: 2, seconds: 1.5, width: 0.6, smoke: INK.table };

type Step = Point & { t: number };

interface Trail {
  look: Look;
  color: string;
  /** Where it has been, oldest first, with the battle time. */
  points: Step[];
  /** Where it was last seen. */
  head: Step;
}

/** The ways that missiles and small craft have come. A trail outlasts what left it, and fades. */
export class Trails {
  /** By a missile's serial, or by -1 less a unit's number. */
  private readonly trails = new Map<number, Trail>();
  private readonly tally = new SteadyCount();

  extend(battleView: BattleView): void {
    const { missiles, units, tick } = battleView.frame;
    const t = tick * TICK;
    for (let row = 0; row < missiles.count; row++)
      if (missiles.armedAt[row] === 0)
        this.note(missiles.serial[row], { x: missiles.x[row], y: missiles.y[row], t }, () =>
          dressOf(battleView, row),
        );
    if (battleView.present.length <= MOST_UNITS_WITH_WAKES)
      for (const unit of battleView.present) {
        if (battleView.hullOf(unit).radius > MOST_WAKE_RADIUS || burnOf(battleView, unit) === 0) continue;
        const head = { x: units.x[unit], y: units.y[unit], t };
        this.note(-1 - unit, head, () => ({ look: WAKE, color: battleView.colorOf(unit) }));
      }
    for (const [key, { head, look }] of this.trails) if (t - head.t > look.seconds) this.trails.delete(key);
  }

  private note(key: number, head: Step, dress: () => { look: Look; color: string }): void {
    const trail = this.trails.get(key);
    if (trail) {
      const { points, look } = trail;
      trail.head = head;
      if (head.t - points[points.length - 1].t < look.seconds / POINTS_A_TRAIL) return;
      if (points.push(head) > POINTS_A_TRAIL + 1) points.shift();
    } else if (this.trails.size < MOST_TRAILS) {
      const { look, color } = dress();
      this.trails.set(key, { look, color: mix(color, look.smoke, 0.4), points: [head], head });
    }
  }

  paint(painter: Painter, seconds: number): void {
    const inView = [...this.trails.values()].filter(({ head, points: [tail] }) =>
      painter.sees(head.x, head.y, Math.abs(head.x - tail.x) + Math.abs(head.y - tail.y)),
    );
    const detailed = this.tally.steady(inView.length) <= MOST_IN_DETAIL;
    const stride = detailed ? 1 : 4;
    for (const { look, color, points, head } of inView) {
      const width = pixelsOf(look, painter) * look.width;
      for (let index = 0; index < points.length; index += stride) {
        const [from, to] = [points[index], points.at(index + stride) ?? head];
        const left = 1 - (seconds - from.t) / look.seconds;
        if (left <= 0 || left >= 1 || to.t === from.t) continue;
        // The drawing trails the frame, so the newest piece is cut short.
        const share = Math.min(1, (seconds - from.t) / (to.t - from.t));
        painter.context.globalAlpha = left * 0.7;
        const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
        painter.line(from.x, from.y, x, y, color, detailed ? width * (0.4 + left * 0.6) : 1);
      }
    }
    painter.context.globalAlpha = 1;
  }
}
