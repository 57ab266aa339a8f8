import type { UnitClass } from '../../../../core/content/definitions/ship';
import type { Box } from '../../../../core/math/vector';
import type { View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { ICON_PIXELS, Painter } from '../../../canvas/painter';
import { Strokes } from './strokes';

/** With more units in view, outlines are hairlines, which cost a fraction of wider ones, and lights are spared. */
const MOST_IN_FULL = 80;
/** With more, icons are chevrons of two hairlines, and with more still they are dots. */
const MOST_ICONS = 600;
const MOST_CHEVRONS = 4000;
/** The least room between two labels, in pixels. */
const LABEL_GAP = 2;

/** Paints one frame of a battle. The more units are in view, the less it spends on each, and no labels overlap. */
export class BattlePainter extends Painter {
  readonly isBusy: boolean;
  private readonly labels: Box[] = [];
  private chevrons = new Strokes(this);

  constructor(
    context: CanvasRenderingContext2D,
    view: View,
    private readonly unitsInView: number,
  ) {
    super(context, view, unitsInView > MOST_CHEVRONS ? unitsInView : 0);
    this.isBusy = unitsInView > MOST_IN_FULL;
    this.detail = Math.min(1, Math.sqrt(MOST_IN_FULL / unitsInView));
  }

  override finish(): void {
    super.finish();
    this.chevrons.stroke(1);
    this.chevrons = new Strokes(this);
  }

  protected override icon(kind: UnitClass, color: string, x: number, y: number, heading: number): void {
    if (this.unitsInView <= MOST_ICONS) return super.icon(kind, color, x, y, heading);
    const metres = (ICON_PIXELS[kind] * 0.55) / this.view.zoom;
    const c = Math.cos(heading) * metres;
    const s = Math.sin(heading) * metres;
    this.chevrons.add(color, x + c, y + s, x - c - s * 0.6, y - s + c * 0.6);
    this.chevrons.add(color, x + c, y + s, x - c + s * 0.6, y - s - c * 0.6);
    this.dot(color, x, y);
  }

  protected override stroke(path: Path2D, color: string, pixels: number): void {
    super.stroke(path, color, this.isBusy ? Math.min(pixels, 0.99) : pixels);
  }

  /** Whichever label comes first keeps its place. A dark rim keeps it legible over hulls and fire. */
  protected override write(text: string, x: number, y: number): void {
    const { context, labels } = this;
    const half = context.measureText(text).width / 2 + LABEL_GAP;
    const box = { left: x - half, right: x + half, top: y - 9, bottom: y + 3 };
    if (labels.some((other) => overlap(box, other))) return;
    labels.push(box);
    context.strokeStyle = `${INK.table}c0`;
    context.lineWidth = 3;
    context.strokeText(text, x, y);
    super.write(text, x, y);
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
