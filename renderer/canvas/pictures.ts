import { create } from 'zustand';
import { clamp } from '../../core/math/vector';
import { TURN } from '../../core/math/trig';
import { dismiss, notify } from '../ui/notices';
import { newSheet } from './glow';

/** A picture at one size and in one colour. Its longer side is `span` pixels, and it has a margin around it. */
interface Sprite {
  canvas: OffscreenCanvas;
  span: number;
}

interface Picture {
  stamp: string;
  /** Absent until it is decoded, and for good if it cannot be. */
  source?: HTMLImageElement;
  sprites: Map<string, Sprite>;
  /** The notice that says it cannot be decoded. */
  complaint?: number;
}

/** By the value of `image`. A picture is fetched when it is first drawn. */
const pictures = new Map<string, Picture>();

/** By the value of `image`: a text that changes with the file. */
type Stamps = Readonly<Record<string, string>>;
let stamps: Stamps = {};

/** Grows whenever a picture arrives, changes or goes, so that what shows it is drawn again. */
export const usePictures = create<number>(() => 0);

const LEAST_SPAN = 16;
const MOST_SPAN = 1024;
const RIM_PIXELS = 1.6;
const MARGIN_PIXELS = 3;

async function load(image: string, picture: Picture): Promise<void> {
  const source = new Image();
  source.src = `api/image?${new URLSearchParams({ image, stamp: picture.stamp })}`;
  const isDecoded = await source.decode().then(
    () => source.naturalWidth > 0 && source.naturalHeight > 0,
    () => false,
  );
  if (pictures.get(image) !== picture) return;
  picture.source = isDecoded ? source : undefined;
  picture.sprites.clear();
  if (!isDecoded)
    picture.complaint = notify(
      `The picture ${image} cannot be decoded, so an outline is drawn. Save it again as PNG or SVG.`,
      true,
    );
  usePictures.setState((count) => count + 1);
}

/** `shown` is an older version, which stays on the screen until this one has come. */
function fetchPicture(image: string, stamp: string, shown?: HTMLImageElement): void {
  const picture = { stamp, source: shown, sprites: new Map<string, Sprite>() };
  pictures.set(image, picture);
  void load(image, picture);
}

/** Says which pictures the loaded mods have. One whose stamp has changed is fetched again. */
export function setPictureStamps(images: Stamps): void {
  const before = stamps;
  if (images === before) return;
  stamps = images;
  for (const [image, { stamp, source, complaint }] of pictures) {
    if (images[image] === stamp) continue;
    if (images[image]) fetchPicture(image, images[image], source);
    else pictures.delete(image);
    if (complaint) dismiss(complaint);
  }
  if (JSON.stringify(images) !== JSON.stringify(before)) usePictures.setState((count) => count + 1);
}

/** The faction shows as a rim around the picture and as a wash over it, which is stronger the smaller it is. */
function rasterise(source: HTMLImageElement, span: number, color?: string): Sprite {
  const scale = span / Math.max(source.naturalWidth, source.naturalHeight);
  const [width, height] = [source.naturalWidth * scale, source.naturalHeight * scale];
  const size = [Math.ceil(width) + 2 * MARGIN_PIXELS, Math.ceil(height) + 2 * MARGIN_PIXELS] as const;
  const art = newSheet(...size);
  art.imageSmoothingQuality = 'high';
  art.drawImage(source, (size[0] - width) / 2, (size[1] - height) / 2, width, height);
  if (!color) return { canvas: art.canvas, span };

  const cover = (context: OffscreenCanvasRenderingContext2D, share: number): void => {
    context.save();
    Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: share, fillStyle: color });
    context.fillRect(0, 0, ...size);
    context.restore();
  };
  const whole = newSheet(...size);
  // A full rim would swell a small hull out of shape.
  const rim = Math.min(RIM_PIXELS, span / 32);
  for (let angle = 0; angle < TURN; angle += TURN / 8)
    whole.drawImage(art.canvas, Math.cos(angle) * rim, Math.sin(angle) * rim);
  cover(whole, 1);
  cover(art, clamp(12 / span, 0.15, 0.6));
  whole.drawImage(art.canvas, 0, 0);
  return { canvas: whole.canvas, span };
}

/**
 * A picture that is sharp at some pixels across. Each size, a power of two, is rasterised once for each colour.
 * There is none while it loads, when it cannot be decoded, or when no loaded mod has it.
 */
export function spriteOf(image: string | undefined, pixels: number, color?: string): Sprite | undefined {
  if (!image) return undefined;
  const picture = pictures.get(image);
  const stamp = !picture && stamps[image];
  if (typeof stamp === 'string' && stamp) fetchPicture(image, stamp);
  if (!picture?.source) return undefined;
  const span = clamp(2 ** Math.ceil(Math.log2(pixels)), LEAST_SPAN, MOST_SPAN);
  const key = `${span}${color}`;
  let sprite = picture.sprites.get(key);
  if (!sprite) picture.sprites.set(key, (sprite = rasterise(picture.source, span, color)));
  return sprite;
}
