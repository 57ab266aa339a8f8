import { createStore, type StoreApi } from 'zustand/vanilla';
import { boxAround, centreOf, clamp, type Box, type Circle, type Point } from '../../core/math/vector';

/** What part of the table a canvas shows. x and y are the point in its middle. */
export interface View extends Point {
  /** Pixels for each metre. */
  zoom: number;
  width: number;
  height: number;
  /** A box to bring into view as soon as the canvas has a size. */
  pending?: { box: Box; covered: number };
}

/** It lives outside React, so that panning renders nothing but the canvas. */
export type Camera = StoreApi<View>;

const LEAST_ZOOM = 0.00002;
const MOST_ZOOM = 40;
const FIT_MARGIN = 64;
const MOST_FITTED_ZOOM = 1.6;

export function createCamera(): Camera {
  return createStore<View>(() => ({ x: 0, y: 0, zoom: 0.4, width: 0, height: 0 }));
}

export function toTable(view: View, pixel: Point): Point {
  return {
    x: view.x + (pixel.x - view.width / 2) / view.zoom,
    y: view.y + (pixel.y - view.height / 2) / view.zoom,
  };
}

export function toScreen(view: View, point: Point): Point {
  return {
    x: (point.x - view.x) * view.zoom + view.width / 2,
    y: (point.y - view.y) * view.zoom + view.height / 2,
  };
}

/** The part of the table in view, with a margin in pixels. */
export function visibleBox({ x, y, zoom, width, height }: View, margin = 0): Box {
  const across = (width / 2 + margin) / zoom;
  const down = (height / 2 + margin) / zoom;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function panBy(camera: Camera, pixelsX: number, pixelsY: number): void {
  camera.setState(({ x, y, zoom }) => ({ x: x - pixelsX / zoom, y: y - pixelsY / zoom }));
}

/** Zooms so that the point under a pixel stays there. Without a pixel, it is the middle. */
export function zoomAt(camera: Camera, factor: number, pixel?: Point): void {
  const view = camera.getState();
  const fixed = pixel ? toTable(view, pixel) : view;
  const zoom = clamp(view.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  const share = view.zoom / zoom;
  camera.setState({ zoom, x: fixed.x + (view.x - fixed.x) * share, y: fixed.y + (view.y - fixed.y) * share });
}

/** The middle and zoom at which a box fills the view. It keeps clear of the pixels that are `covered` at the left. */
export function framing({ width, height }: View, box: Box, covered = 0): Point & { zoom: number } {
  const left = Math.max(FIT_MARGIN, covered);
  const room = Math.max(width / 2, width - left - FIT_MARGIN);
  const down = Math.max(height / 2, height - 2 * FIT_MARGIN) / (box.bottom - box.top);
  const zoom = clamp(Math.min(room / (box.right - box.left), down), LEAST_ZOOM, MOST_FITTED_ZOOM);
  const { x, y } = centreOf(box);
  const overlap = covered - (width / 2 - (x - box.left) * zoom);
  return { x: x - clamp(overlap, 0, (left - FIT_MARGIN) / 2) / zoom, y, zoom };
}

export function fit(camera: Camera, box: Box, covered = 0): void {
  const view = camera.getState();
  camera.setState(
    view.width > 0 ? { ...framing(view, box, covered), pending: undefined } : { pending: { box, covered } },
  );
}

/** A canvas that is not on the screen has no size. */
export function resize(camera: Camera, width: number, height: number): void {
  camera.setState({ width, height });
  const { pending } = camera.getState();
  if (pending) fit(camera, pending.box, pending.covered);
}

const STEP_PIXELS = 120;

/** Moves the view some way, as one press of a key does. */
export function panStep(camera: Camera, x: number, y: number): void {
  panBy(camera, -x * STEP_PIXELS, -y * STEP_PIXELS);
}

/** The view of a small canvas in which some circles take up a share of its size. It spans at least `least` metres. */
export function viewAround(
  circles: Iterable<Circle>,
  size: Pick<View, 'width' | 'height'>,
  share: number,
  least: Point,
): View {
  const box = boxAround(circles) ?? { left: 0, top: 0, right: 0, bottom: 0 };
  const across = size.width / Math.max(least.x, box.right - box.left);
  const down = size.height / Math.max(least.y, box.bottom - box.top);
  return { ...centreOf(box), ...size, zoom: share * Math.min(across, down) };
}
