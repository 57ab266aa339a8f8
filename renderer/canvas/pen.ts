import { TURN } from '../../core/math/trig';
import type { Box, Point } from '../../core/math/vector';
import { memoize } from '../../core/memoize';
import type { View } from './camera';
import { FONT, INK } from './colors';
import { glowOf } from './glow';

/** A point, and a heading in radians. */
export interface Placement extends Point {
  heading: number;
}

/** The radius on the screen, in pixels, under which a body is an icon. */
export const HULL_PIXELS = 5.5;

/** Draws plain shapes at places on the table, for one frame. Dots wait until `finish` is called. */
export class Pen {
  protected readonly base: DOMMatrix;
  private readonly dots = new Map<string, number[]>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: View,
  ) {
    this.base = context.getTransform();
    context.lineJoin = 'round';
  }

  screenX(x: number): number {
    return (x - this.view.x) * this.view.zoom + this.view.width / 2;
  }

  screenY(y: number): number {
    return (y - this.view.y) * this.view.zoom + this.view.height / 2;
  }

  /** The radius on the screen of a body, which is never less than an icon's. */
  pixelsOf(radius: number): number {
    return Math.max(HULL_PIXELS, radius * this.view.zoom);
  }

  sees(x: number, y: number, radius: number): boolean {
    const { view } = this;
    const reach = radius * view.zoom + 24;
    return (
      Math.abs(x - view.x) * view.zoom < view.width / 2 + reach &&
      Math.abs(y - view.y) * view.zoom < view.height / 2 + reach
    );
  }

  /** Fills a path whose unit is some pixels long. */
  stamp(path: Path2D, { x, y, heading }: Placement, pixels: number, color: string): void {
    this.enter(x, y, heading, pixels);
    this.fill(path, color);
    this.context.setTransform(this.base);
  }

  glow(x: number, y: number, pixels: number, color: string): void {
    this.context.drawImage(
      glowOf(color),
      this.screenX(x) - pixels,
      this.screenY(y) - pixels,
      2 * pixels,
      2 * pixels,
    );
  }

  /** Draws a round picture, turned to a heading, with a radius in pixels. */
  disc(picture: OffscreenCanvas, { x, y, heading }: Placement, pixels: number): void {
    this.enter(x, y, heading, pixels);
    this.context.drawImage(picture, -1, -1, 2, 2);
    this.context.setTransform(this.base);
  }

  /** Draws a long picture whose head is at a place, with a length and a width in pixels. */
  streak(picture: OffscreenCanvas, { x, y, heading }: Placement, length: number, width: number): void {
    this.enter(x, y, heading, 1);
    this.context.drawImage(picture, -length, -width / 2, length * 1.15, width);
    this.context.setTransform(this.base);
  }

  arc({ x, y }: Point, pixels: number, start: number, end: number, color: string, width: number): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.beginPath();
    context.arc(this.screenX(x), this.screenY(y), pixels, start, end);
    context.stroke();
  }

  /** A circle of a radius in metres, but at least some pixels wide. */
  ring(x: number, y: number, radius: number, color: string, { pad = 0, dash = 0, width = 1 } = {}): void {
    if (!this.sees(x, y, radius)) return;
    const { context } = this;
    const pixels = this.pixelsOf(radius) + pad;
    // Dashes on a circle far larger than the screen cost as if all of it were drawn.
    context.setLineDash(dash && pixels < 4000 ? [dash, dash] : []);
    this.arc({ x, y }, pixels, 0, TURN, color, width);
    context.setLineDash([]);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, color: string, width = 1): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.beginPath();
    context.moveTo(this.screenX(fromX), this.screenY(fromY));
    context.lineTo(this.screenX(toX), this.screenY(toY));
    context.stroke();
  }

  /** The box that a drag selects with. */
  selectionBox({ left, top, right, bottom }: Box): void {
    const { context, view } = this;
    const pixels = [
      this.screenX(left),
      this.screenY(top),
      (right - left) * view.zoom,
      (bottom - top) * view.zoom,
    ] as const;
    context.fillStyle = `${INK.accent}18`;
    context.strokeStyle = INK.accent;
    context.lineWidth = 1;
    context.fillRect(...pixels);
    context.strokeRect(...pixels);
  }

  /** Writes under a body of some radius, on the first line there or a later one. */
  label(text: string, x: number, y: number, radius: number, color: string = INK.text, line = 0): void {
    if (!this.sees(x, y, radius)) return;
    const { context } = this;
    context.font = `11px ${FONT}`;
    context.textAlign = 'center';
    context.fillStyle = color;
    this.write(text.slice(0, 40), this.screenX(x), this.screenY(y) + this.pixelsOf(radius) + 17 + line * 13);
  }

  dot(color: string, x: number, y: number): void {
    const dots = this.dots.get(color) ?? [];
    if (dots.length === 0) this.dots.set(color, dots);
    dots.push(Math.round(this.screenX(x)) - 1, Math.round(this.screenY(y)) - 1);
  }

  finish(): void {
    for (const [color, dots] of this.dots) {
      this.context.fillStyle = color;
      for (let i = 0; i < dots.length; i += 2) this.context.fillRect(dots[i], dots[i + 1], 2, 2);
    }
    this.dots.clear();
  }

  protected write(text: string, pixelX: number, pixelY: number): void {
    this.context.fillText(text, pixelX, pixelY);
  }

  /** Puts the origin at a body, with +x along its heading. */
  protected enter(x: number, y: number, heading: number, scale: number): void {
    const ratio = this.base.a;
    const c = Math.cos(heading) * scale * ratio;
    const s = Math.sin(heading) * scale * ratio;
    this.context.setTransform(c, s, -s, c, this.screenX(x) * ratio, this.screenY(y) * ratio);
  }

  protected fill(path: Path2D, color: string): void {
    this.context.fillStyle = color;
    this.context.fill(path);
  }

  protected stroke(path: Path2D, color: string, pixels: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = pixels / this.view.zoom;
    this.context.stroke(path);
  }
}

/** An SVG path, which is parsed only once. */
export const shapeOf = memoize((path: string) => new Path2D(path));
