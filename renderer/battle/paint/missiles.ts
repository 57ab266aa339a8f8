import type { Weapon } from '../../../core/content/definitions/weapon';
import type { Point } from '../../../core/math/vector';
import { TICK } from '../../../core/sim/clock';
import { INK, mix, shadesOf } from '../../canvas/colors';
import type { Painter } from '../../canvas/painter';
import type { Showing } from '../showing';

interface Look {
  /** Half its length in metres, and the least in pixels. */
  size: number;
  least: number;
  /** Its outline, nose to the right. An energy missile has none. */
  body?: string;
  /** How long its trail lasts, and how wide that is for its size. */
  seconds: number;
  width: number;
  /** The colour that its trail leans to. */
  smoke: string;
}

const LOOKS: Partial<Record<Weapon['kind'], Look>> = {
  rocket: { size: 4, least: 2.2, body: 'M1 0-1 .35V-.35Z', seconds: 0.3, width: 0.55, smoke: INK.fire },
  missile: {
    size: 6,
    least: 3.2,
    body: 'M1 0 .5 .2H-.5L-1 .55V-.55L-.5-.2H.5Z',
    seconds: 1.1,
    width: 0.45,
    smoke: INK.text,
  },
  'energy-missile': { size: 7, least: 3.2, seconds: 0.6, width: 0.8, smoke: INK.energy },
  torpedo: {
    size: 11,
    least: 4.8,
    body: 'M1 0 .75 .3H-.6L-1 .45V-.45L-.6-.3H.75Z',
    seconds: 2.4,
    width: 0.55,
    smoke: INK.faint,
  },
};

const MOST_TRAILS = 300;
const POINTS_A_TRAIL = 12;
/** With more in view, each is a dot. */
const MOST_IN_DETAIL = 600;

interface Trail {
  look: Look;
  color: string;
  /** Where it has been, oldest first, with the battle time. */
  points: (Point & { t: number })[];
  /** Where it was last seen. */
  head: Point & { t: number };
}

function dressOf(showing: Showing, row: number): { look: Look; color: string } {
  const { shooter, gun } = showing.frame.missiles;
  const { kind, color } = showing.hullOf(shooter[row]).guns[gun[row]].weapon;
  return { look: LOOKS[kind] as Look, color: color ?? showing.colorOf(shooter[row]) };
}

function pixelsOf({ size, least }: Look, { view }: Painter): number {
  return Math.max(least, size * view.zoom);
}

/** The ways that rockets, missiles and torpedoes have come. A trail outlasts its missile, and fades. */
export class Trails {
  private readonly trails = new Map<number, Trail>();

  extend(showing: Showing): void {
    const { missiles, tick } = showing.frame;
    const t = tick * TICK;
    for (let row = 0; row < missiles.count; row++) {
      const head = { x: missiles.x[row], y: missiles.y[row], t };
      const trail = this.trails.get(missiles.serial[row]);
      if (trail) {
        const { points, look } = trail;
        trail.head = head;
        if (t - points[points.length - 1].t < look.seconds / POINTS_A_TRAIL) continue;
        if (points.push(head) > POINTS_A_TRAIL + 1) points.shift();
      } else if (this.trails.size < MOST_TRAILS) {
        const { look, color } = dressOf(showing, row);
        this.trails.set(missiles.serial[row], {
          look,
          color: mix(color, look.smoke, 0.5),
          points: [head],
          head,
        });
      }
    }
    for (const [serial, { head, look }] of this.trails)
      if (t - head.t > look.seconds) this.trails.delete(serial);
  }

  paint(painter: Painter, seconds: number): void {
    for (const { look, color, points, head } of this.trails.values()) {
      const [tail] = points;
      if (!painter.sees(head.x, head.y, Math.abs(head.x - tail.x) + Math.abs(head.y - tail.y))) continue;
      const width = pixelsOf(look, painter) * look.width;
      points.forEach((from, index) => {
        const to = points.at(index + 1) ?? head;
        const left = 1 - (seconds - from.t) / look.seconds;
        if (left <= 0 || left >= 1 || to === from) return;
        // The drawing trails the frame, so the newest piece is cut short.
        const share = Math.min(1, (seconds - from.t) / (to.t - from.t));
        painter.context.globalAlpha = left * 0.7;
        const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
        painter.line(from.x, from.y, x, y, color, width * (0.4 + left * 0.6));
      });
    }
    painter.context.globalAlpha = 1;
  }
}

const bodies = new Map<string, Path2D>();

export function paintMissiles(painter: Painter, showing: Showing): void {
  const { missiles } = showing.frame;
  const { lag } = showing;
  const inView = [...missiles.x.keys()].filter((row) => painter.sees(missiles.x[row], missiles.y[row], 0));
  for (const row of inView) {
    const { look, color } = dressOf(showing, row);
    const x = missiles.x[row] - missiles.vx[row] * lag;
    const y = missiles.y[row] - missiles.vy[row] * lag;
    const pixels = pixelsOf(look, painter);
    const flicker = 1 + 0.2 * Math.sin(showing.seconds * 40 + missiles.serial[row]);
    if (inView.length > MOST_IN_DETAIL) painter.dot(INK.flame, x, y);
    else if (look.body) {
      const heading = missiles.heading[row];
      const back = (pixels * 1.2) / painter.view.zoom;
      const body = bodies.get(look.body) ?? new Path2D(look.body);
      bodies.set(look.body, body);
      painter.glow(
        x - Math.cos(heading) * back,
        y - Math.sin(heading) * back,
        pixels * 1.5 * flicker,
        INK.fire,
      );
      painter.stamp(body, { x, y, heading }, pixels, shadesOf(color).bright);
    } else {
      painter.glow(x, y, pixels * 3 * flicker, color);
      painter.glow(x, y, pixels * 1.2, '#ffffff');
    }
  }
  painter.finish();
}
