import type { Painter } from '../../../canvas/painter';

/** Gathers many short lines, to stroke all of one colour at once. */
export class Strokes {
  private readonly paths = new Map<string, Path2D>();

  constructor(private readonly painter: Painter) {}

  add(color: string, fromX: number, fromY: number, toX: number, toY: number): void {
    const { painter, paths } = this;
    let path = paths.get(color);
    if (!path) paths.set(color, (path = new Path2D()));
    path.moveTo(painter.screenX(fromX), painter.screenY(fromY));
    path.lineTo(painter.screenX(toX), painter.screenY(toY));
  }

  stroke(pixels: number): void {
    const { context } = this.painter;
    context.lineWidth = pixels;
    for (const [color, path] of this.paths) {
      context.strokeStyle = color;
      context.stroke(path);
    }
  }
}
