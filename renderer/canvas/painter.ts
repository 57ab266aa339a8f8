import type { Scenery } from '../../core/content/definitions/scenery';
import { classOf, type UnitClass } from '../../core/content/definitions/ship';
import { classOutline, geometryOf } from '../../core/content/geometry';
import { TURN } from '../../core/math/trig';
import type { Circle } from '../../core/math/vector';
import { memoize } from '../../core/memoize';
import type { Hull } from '../../core/sim/hull';
import { isHazard } from '../../core/sim/rules';
import type { View } from './camera';
import { cloudOf, type Cloud } from './clouds';
import { INK, shadesOf, type Shades } from './colors';
import { artOf, gunSizeOf, MOST_BARRELS_SHOWN, muzzleOf, pathOf, wreckOf, type HullArt } from './hull-art';
import { HULL_PIXELS, Pen, type Placement } from './pen';
import { spriteOf } from './pictures';

/** How a unit looks at this moment, beyond where it is. */
interface Bearing {
  /** Its guns' rows start at `firstMount`. */
  mounts: Record<'swing' | 'working', ArrayLike<number>>;
  firstMount: number;
}

/** Radii on the screen, in pixels, from which a hull is drawn with turrets, and in full detail. */
const TURRET_PIXELS = 9;
const DETAIL_PIXELS = 15;
/** With more than this many bodies in view, those too small for a hull are dots and not icons. */
const MOST_ICONS = 1500;

export const ICON_PIXELS: Record<UnitClass, number> = {
  fighter: 4.5,
  bomber: 5,
  corvette: 5.5,
  frigate: 6.5,
  destroyer: 7,
  cruiser: 8,
  carrier: 8,
  transport: 6,
  station: 5,
  base: 6,
};

const iconOf = memoize((kind: UnitClass) => pathOf(classOutline(kind, ICON_PIXELS[kind])));

/**
 * Paints the bodies of one frame, for the editor, the battle and the thumbnails alike. It skips what
 * is out of view and spends detail by size on the screen. Call `finish` when all are painted.
 */
export class Painter extends Pen {
  /** Under 1, a hull has to be that much larger on the screen to get its turrets and its deck. */
  protected detail = 1;
  private readonly crowded: boolean;

  constructor(context: CanvasRenderingContext2D, view: View, bodiesInView = 0) {
    super(context, view);
    this.crowded = bodiesInView > MOST_ICONS;
  }

  isDot(radius: number): boolean {
    return this.crowded && radius * this.view.zoom < HULL_PIXELS;
  }

  unit(hull: Hull, color: string, x: number, y: number, heading: number, bearing?: Bearing): void {
    if (!this.sees(x, y, hull.extent * 2)) return;
    if (this.isDot(hull.radius)) return this.dot(color, x, y);
    const { context, view } = this;
    const pixels = hull.radius * view.zoom;
    if (pixels < HULL_PIXELS) return this.icon(classOf(hull.type), color, x, y, heading);
    const shades = shadesOf(color);
    const size = pixels * this.detail;
    this.enter(x, y, heading, view.zoom);
    if (!this.picture(hull.type.hull.image, hull.radius, color))
      this.body(artOf(hull.type), hull.type.tag === 'base' ? shadesOf(INK.rock) : shades, shades, size);
    if (size >= TURRET_PIXELS) this.guns(hull, shades, bearing);
    context.setTransform(this.base);
  }

  scenery(type: Scenery, x: number, y: number, heading: number): void {
    const { radius, extent } = geometryOf(type);
    if (!this.sees(x, y, type.image ? extent * Math.SQRT2 : extent)) return;
    const { context, view } = this;
    const shades = shadesOf(type.color);
    if (radius * view.zoom < 2) return this.dot(shades.light, x, y);
    if (isHazard(type) && !type.solid && !type.image) return this.cloud(type, radius, { x, y, heading });
    const alpha = context.globalAlpha;
    this.enter(x, y, heading, view.zoom);
    if (!type.solid) context.globalAlpha = alpha * 0.4;
    if (!this.picture(type.image, radius)) this.body(artOf(type), shades, shades, radius * view.zoom, true);
    context.globalAlpha = alpha;
    context.setTransform(this.base);
  }

  /** A region's own environment: a tint, with haze where sight is short and shards where speed does harm. */
  environment(environment: Cloud, { x, y, radius }: Circle): void {
    if (!this.sees(x, y, radius)) return;
    const { context } = this;
    if (environment.color) {
      context.fillStyle = `${environment.color}24`;
      context.beginPath();
      context.arc(this.screenX(x), this.screenY(y), radius * this.view.zoom, 0, TURN);
      context.fill();
    }
    this.cloud(environment, radius, { x, y, heading: 0 });
  }

  deployZone({ x, y, radius }: Circle, color: string): void {
    if (!this.sees(x, y, radius)) return;
    const { context } = this;
    context.fillStyle = `${color}12`;
    context.beginPath();
    context.arc(this.screenX(x), this.screenY(y), this.pixelsOf(radius), 0, 2 * Math.PI);
    context.fill();
    this.ring(x, y, radius, color, { dash: 10, width: 1.5 });
    this.label('Deployment zone', x, y, radius, color);
  }

  wreck(hull: Hull, { x, y, heading }: Placement): void {
    const { dark, body } = shadesOf(INK.derelict);
    this.enter(x, y, heading, this.view.zoom);
    this.fill(wreckOf(hull), dark);
    this.stroke(wreckOf(hull), body, 1);
    this.context.setTransform(this.base);
  }

  /** Blackens a hull between two values of its own x. */
  scorch(hull: Hull, { x, y, heading }: Placement, tail: number, nose: number): void {
    const { context } = this;
    context.save();
    this.enter(x, y, heading, this.view.zoom);
    context.clip(artOf(hull.type).outline);
    context.fillStyle = '#0c0806d0';
    context.fillRect(tail, -hull.extent, nose - tail, 2 * hull.extent);
    context.restore();
  }

  protected icon(kind: UnitClass, color: string, x: number, y: number, heading: number): void {
    this.stamp(iconOf(kind), { x, y, heading }, 1, color);
  }

  /** Draws a body's picture across its diameter, and returns whether there was one to draw. */
  private picture(image: string | undefined, radius: number, color?: string): boolean {
    const pixels = radius * this.view.zoom;
    const sprite = pixels >= HULL_PIXELS && spriteOf(image, 2 * pixels * this.base.a, color);
    if (!sprite) return false;
    const { canvas, span } = sprite;
    const [width, height] = [(canvas.width * 2 * radius) / span, (canvas.height * 2 * radius) / span];
    this.context.drawImage(canvas, -width / 2, -height / 2, width, height);
    return true;
  }

  /** A nebula or a field of debris. A faint rim shows where its effect ends. */
  private cloud(type: Cloud, radius: number, { x, y, heading }: Placement): void {
    const { gas, shards } = cloudOf(type);
    const { color = INK.faint } = type;
    const { body, light } = shadesOf(color);
    this.enter(x, y, heading, radius * this.view.zoom);
    if (gas) this.context.drawImage(gas, -1.25, -1.25, 2.5, 2.5);
    shards?.forEach((path, isBright) => this.fill(path, isBright ? light : body));
    this.context.setTransform(this.base);
    this.ring(x, y, radius, `${color}30`, { dash: 3 });
  }

  private body(art: HullArt, skin: Shades, trim: Shades, pixels: number, isScenery = false): void {
    const isRock = isScenery || skin !== trim;
    if (pixels < TURRET_PIXELS) return this.fill(art.outline, isScenery ? skin.body : trim.plain);
    this.fill(art.outline, isRock ? skin.dark : skin.body);
    this.fill(art.lit, isRock ? skin.body : skin.light);
    if (pixels >= DETAIL_PIXELS) {
      if (!isRock) this.stroke(art.seams, skin.dark, 0.8);
      this.fill(art.deck, skin.dark);
      this.stroke(isRock ? art.seams : art.deck, trim.plain, isRock ? 1.4 : 0.7);
      this.fill(art.lamp, trim.bright);
    }
    this.stroke(art.outline, isScenery ? skin.light : trim.plain, 1.2);
  }

  private guns(hull: Hull, shades: Shades, bearing?: Bearing): void {
    const size = gunSizeOf(hull);
    const domes = new Path2D();
    const barrels = new Path2D();
    hull.guns.forEach((gun, number) => {
      // A gun that is lost is shot away.
      if (bearing?.mounts.working[bearing.firstMount + number] === 0) return;
      const swing = bearing?.mounts.swing[bearing.firstMount + number] ?? 0;
      for (let barrel = 0; barrel < Math.min(gun.barrels, MOST_BARRELS_SHOWN); barrel++) {
        const [breech, muzzle] = [muzzleOf(hull, gun, swing, barrel, 0), muzzleOf(hull, gun, swing, barrel)];
        barrels.moveTo(breech.x, breech.y);
        barrels.lineTo(muzzle.x, muzzle.y);
      }
      if (gun.fixed) return;
      domes.moveTo(gun.x + size, gun.y);
      domes.arc(gun.x, gun.y, size, 0, TURN);
    });
    this.stroke(barrels, shades.bright, Math.max(0.9, size * 0.38 * this.view.zoom));
    this.fill(domes, shades.body);
    this.stroke(domes, shades.bright, 0.9);
  }
}
