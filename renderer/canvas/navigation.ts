import { distance, type Point } from '../../core/math/vector';
import { reachesScreen } from '../ui/keys';
import { panBy, toTable, zoomAt, type Camera } from './camera';
import { trackpadJudge } from './wheel';

/** The pointer on the table. */
export interface Hand extends Point {
  /** Pixels for each metre, for judging what is near on the screen. */
  zoom: number;
  shift: boolean;
  /** Alt, or Ctrl for the desktops that take Alt and a drag to move the window. */
  alt: boolean;
}

/** What a screen does with the pointer when it is not panning. */
export interface TablePointer {
  press?(hand: Hand): void;
  /** Nothing when the pointer has left the table. */
  move?(hand: Hand | undefined): void;
  release?(hand: Hand): void;
  doubleClick?(hand: Hand): void;
  /** With this, a drag with the right button pans. */
  rightClick?: (hand: Hand) => void;
  /** The buttons that are down have changed: 1 is the left and 2 the right. It also hears of two at once. */
  buttons?(held: number): void;
  cancel?(): void;
  /** The user has panned or zoomed. */
  navigated?(): void;
  /** Whether a plain drag pans too. */
  dragPans?: boolean;
}

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A hurried right click slides this far, and is still no drag. */
const SLIP_PIXELS = 12;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PINCH_BOOST = 6;
const PIXELS_PER_WHEEL_LINE = 33;

function pixelOf(element: HTMLElement, event: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

export function handAt(element: HTMLElement, camera: Camera, event: MouseEvent): Hand {
  const view = camera.getState();
  return {
    ...toTable(view, pixelOf(element, event)),
    zoom: view.zoom,
    shift: event.shiftKey,
    alt: event.altKey || event.ctrlKey,
  };
}

/** Pans on a middle drag, a drag with space held or two fingers, zooms on the wheel or a pinch, and passes the rest on. */
export function listenToPointer(
  element: HTMLElement,
  camera: Camera,
  pointer: TablePointer,
  signal: AbortSignal,
): void {
  const isTrackpad = trackpadJudge();
  let spaceHeld = false;
  let panning: Point | undefined;
  let rightPress: { pixel: Point; hand: Hand } | undefined;
  const hand = (event: MouseEvent): Hand => handAt(element, camera, event);
  const showPan = (): unknown => element.toggleAttribute('data-panning', spaceHeld || panning !== undefined);
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    // Taking the focus first makes a field hand in its text before the selection changes.
    element.focus();
    element.setPointerCapture(event.pointerId);
    const isPlain = event.button === LEFT && !spaceHeld;
    if (isPlain) pointer.press?.(hand(event));
    if (event.button === RIGHT && pointer.rightClick)
      rightPress = { pixel: pixelOf(element, event), hand: hand(event) };
    if (event.button === MIDDLE || (event.button === LEFT && (spaceHeld || pointer.dragPans)))
      panning = pixelOf(element, event);
    showPan();
  });
  on('pointermove', (event) => {
    const pixel = pixelOf(element, event);
    if (rightPress && distance(rightPress.pixel, pixel) > SLIP_PIXELS) {
      panning = rightPress.pixel;
      rightPress = undefined;
      showPan();
    }
    if (!panning) return pointer.move?.(hand(event));
    pointer.navigated?.();
    panBy(camera, pixel.x - panning.x, pixel.y - panning.y);
    panning = pixel;
  });
  on('pointerup', (event) => {
    pointer.release?.(hand(event));
    if (rightPress) pointer.rightClick?.(rightPress.hand);
    panning = rightPress = undefined;
    showPan();
  });
  on('dblclick', (event) => pointer.doubleClick?.(hand(event)));
  on('pointerleave', () => pointer.move?.(undefined));
  on('pointercancel', () => pointer.cancel?.());
  // Without this, a middle press would start the browser's own scrolling, or paste on Linux.
  for (const name of ['mousedown', 'mouseup'] as const)
    on(name, (event) => {
      if (event.button === MIDDLE) event.preventDefault();
      pointer.buttons?.(event.buttons);
    });
  on('contextmenu', (event) => {
    event.preventDefault();
    pointer.cancel?.();
  });
  on('wheel', (event) => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const pixels = event.deltaY * scale;
    // A pinch on a trackpad arrives as small steps of the wheel with Ctrl.
    const boost = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_BOOST : 1;
    pointer.navigated?.();
    if (!event.ctrlKey && isTrackpad(event)) panBy(camera, -event.deltaX * scale, -pixels);
    else zoomAt(camera, Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL * boost), pixelOf(element, event));
    pointer.move?.(hand(event));
  });

  const onSpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    // Space still presses a button, unless the pointer or the focus is on the table.
    const isOurs = element.matches(':hover, :focus') && reachesScreen(event);
    if (event.type === 'keydown' && !isOurs) return;
    if (isOurs) event.preventDefault();
    spaceHeld = event.type === 'keydown';
    showPan();
  };
  window.addEventListener('keydown', onSpace, { signal });
  window.addEventListener('keyup', onSpace, { signal });
  window.addEventListener('blur', () => (spaceHeld = false), { signal });
}
