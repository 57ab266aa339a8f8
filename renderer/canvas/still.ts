import { clamp, type Box, type Point } from '../../core/math/vector';
import { toScreen, toTable, type View } from './camera';

/** Paints for `sheet`, a view that may be wider than the `screen`, and yields after each batch of bodies. */
type Painting = (context: CanvasRenderingContext2D, sheet: View, screen: View) => Iterator<void>;

/** A painting of no more batches is cheap enough to make again for each frame. */
const FEW_BATCHES = 1;
/** What a frame spends on the next bitmap. */
const SLICE_MILLISECONDS = 3;
const REST_MILLISECONDS = 100;
/** How far a bitmap reaches past each edge of the screen, in pixels. */
const MARGIN = 200;
/** How far a bitmap may be enlarged before a sharper one is begun. */
const MOST_STRETCH = 1.5;
/** Room around a patch for icons, rings and labels, in pixels. */
const PATCH_MARGIN = 40;

interface Bitmap {
  context: CanvasRenderingContext2D;
  screen: View;
  sheet: View;
  steps: Iterator<void>;
  batches: number;
  /** It has been mended in one place, and may be out of date in others. */
  isPatched?: boolean;
}

function newContext(): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Returns whether the bitmap is complete. */
function work(bitmap: Bitmap, milliseconds: number): boolean {
  const end = performance.now() + milliseconds;
  while (!bitmap.steps.next().done) {
    bitmap.batches++;
    if (end === Infinity) continue;
    // A canvas puts its work off until it is read, and the clock would not see it.
    bitmap.context.getImageData(0, 0, 1, 1);
    if (performance.now() > end) return false;
  }
  return true;
}

/** Where a bitmap lies in a view, in pixels. */
function placeOf({ sheet }: Bitmap, view: View): [x: number, y: number, width: number, height: number] {
  const middle = toScreen(view, sheet);
  const stretch = view.zoom / sheet.zoom;
  const [width, height] = [sheet.width * stretch, sheet.height * stretch];
  return [middle.x - width / 2, middle.y - height / 2, width, height];
}

/** Whether it is sharp enough, and reaches far enough that the next can be ready before an edge shows. */
function serves(bitmap: Bitmap, view: View): boolean {
  const [x, y, width, height] = placeOf(bitmap, view);
  const reach = Math.min(-x, -y, x + width - view.width, y + height - view.height);
  return reach > MARGIN / 2 && view.zoom / bitmap.sheet.zoom < MOST_STRETCH;
}

/**
 * Shows many things that stand still. While the view moves, a bitmap of them is moved and stretched, and the
 * next bitmap is painted a slice each frame. A change to the things themselves is patched in for the very next frame.
 */
export class Still {
  private shown?: Bitmap;
  private next?: Bitmap;
  private spare?: CanvasRenderingContext2D;
  private change?: 'some' | 'all';
  private redraw?: () => void;
  private moved = { view: undefined as View | undefined, at: 0 };

  /** `damage` tells where things have come or gone since it was last asked, if anywhere. */
  constructor(
    private readonly painting: Painting,
    private readonly damage?: () => Box | undefined,
  ) {}

  invalidate(change: 'some' | 'all'): void {
    if (this.change !== 'all') this.change = change;
  }

  /** Calls `redraw` after each frame that is not final, until the function that it returns is called. */
  watch(redraw: () => void): () => void {
    this.redraw = redraw;
    return () => (this.redraw = undefined);
  }

  paint(context: CanvasRenderingContext2D, view: View): void {
    const ratio = context.getTransform().a;
    const now = performance.now();
    const { change } = this;
    const damage = change && this.damage?.();
    if (change || view !== this.moved.view) this.moved = { view, at: now };
    this.change = undefined;
    if (change) this.dropNext();
    let { shown } = this;
    const isFinal = (bitmap: Bitmap): boolean => bitmap.screen === view && !bitmap.isPatched;
    if (shown && change === 'some' && shown.screen === view && shown.batches > FEW_BATCHES) {
      if (damage) this.patch(shown, damage, ratio);
      shown.isPatched = true;
    } else if (!shown || change || (!isFinal(shown) && shown.batches <= FEW_BATCHES)) {
      shown = this.begin(shown?.context, view, view, ratio);
      work(shown, Infinity);
      this.dropNext();
    } else if (!isFinal(shown)) {
      const isDue =
        now - this.moved.at > REST_MILLISECONDS || (shown.screen !== view && !serves(shown, view));
      if (!this.next && isDue) {
        this.next = this.begin(
          this.spare,
          view,
          { ...view, width: view.width + 2 * MARGIN, height: view.height + 2 * MARGIN },
          ratio,
        );
        this.spare = undefined;
      }
      if (this.next && work(this.next, SLICE_MILLISECONDS))
        [this.spare, shown, this.next] = [shown.context, this.next, undefined];
    }
    this.shown = shown;

    const [x, y, width, height] = placeOf(shown, view);
    const { canvas } = shown.context;
    const whole = (pixels: number): number => Math.round(pixels * ratio) / ratio;
    const stretch = view.zoom / shown.sheet.zoom;
    // Without a GPU, a copy to whole pixels is several times faster than one that blends them.
    context.imageSmoothingEnabled = stretch < 1;
    if (stretch === 1)
      context.drawImage(canvas, whole(x), whole(y), canvas.width / ratio, canvas.height / ratio);
    else context.drawImage(canvas, x, y, width, height);
    context.imageSmoothingEnabled = true;
    // Konva ignores a request to draw that is made while it draws.
    if (!isFinal(shown)) queueMicrotask(() => this.redraw?.());
  }

  private dropNext(): void {
    this.spare ??= this.next?.context;
    this.next = undefined;
  }

  private patch(bitmap: Bitmap, box: Box, ratio: number): void {
    const { context, sheet, screen } = bitmap;
    const cornerAt = (x: number, y: number, margin: number): Point => {
      const pixel = toScreen(sheet, { x, y });
      return {
        x: Math.round(clamp(pixel.x + margin, 0, sheet.width) * ratio) / ratio,
        y: Math.round(clamp(pixel.y + margin, 0, sheet.height) * ratio) / ratio,
      };
    };
    const from = cornerAt(box.left, box.top, -PATCH_MARGIN);
    const to = cornerAt(box.right, box.bottom, PATCH_MARGIN);
    const [width, height] = [to.x - from.x, to.y - from.y];
    if (width === 0 || height === 0) return;
    const middle = toTable(sheet, { x: from.x + width / 2, y: from.y + height / 2 });
    const piece = this.begin(undefined, screen, { ...sheet, ...middle, width, height }, ratio);
    work(piece, Infinity);
    const { canvas } = piece.context;
    context.clearRect(from.x, from.y, width, height);
    context.drawImage(canvas, from.x, from.y, canvas.width / ratio, canvas.height / ratio);
  }

  private begin(context = newContext(), screen: View, sheet: View, ratio: number): Bitmap {
    const size = { width: Math.ceil(sheet.width * ratio), height: Math.ceil(sheet.height * ratio) };
    const { canvas } = context;
    if (canvas.width === size.width && canvas.height === size.height) context.reset();
    else Object.assign(canvas, size);
    context.scale(ratio, ratio);
    return { context, screen, sheet, steps: this.painting(context, sheet, screen), batches: 0 };
  }
}
