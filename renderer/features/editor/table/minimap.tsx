import { useEffect, useRef, type ReactNode } from 'react';
import { clamp } from '../../../../core/math/vector';
import { panStep, toScreen, toTable, visibleBox, type View } from '../../../canvas/camera';
import { watchPixelRatio } from '../../../canvas/pixel-ratio';
import { ARROWS } from '../../../ui/keys';
import { overview, paintMinimap } from './minimap-paint';
import { editorCamera, sceneNow, useEditor } from '../store';

/** The map is painted this long after an edit, so that the table shows the edit first. */
const REPAINT_MILLISECONDS = 120;
const LEAST_FRAME = 6;

/** Keeps a map up to date and lets it steer the camera, until the function that it returns is called. */
function run(canvas: HTMLCanvasElement, frame: HTMLElement): () => void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let view: View = overview(sceneNow(), 1, 1);
  let timer: number | undefined;
  // The frame is an element of its own, so a pan paints nothing. It waits at the edge when the view is off the map.
  const placeFrame = (): void => {
    const seen = visibleBox(editorCamera.getState());
    const from = toScreen(view, { x: seen.left, y: seen.top });
    const to = toScreen(view, { x: seen.right, y: seen.bottom });
    const [left, top] = [
      clamp(from.x, 0, view.width - LEAST_FRAME),
      clamp(from.y, 0, view.height - LEAST_FRAME),
    ];
    frame.style.translate = `${left}px ${top}px`;
    frame.style.width = `${clamp(to.x, left + LEAST_FRAME, view.width) - left}px`;
    frame.style.height = `${clamp(to.y, top + LEAST_FRAME, view.height) - top}px`;
  };
  const paint = (): void => {
    timer = undefined;
    view = overview(sceneNow(), canvas.clientWidth, canvas.clientHeight);
    canvas.width = view.width * devicePixelRatio;
    canvas.height = view.height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    paintMinimap(context, view, sceneNow(), useEditor.getState());
    placeFrame();
  };
  const steer = (event: PointerEvent): void => {
    if (event.type === 'pointerdown' && event.button === 0) canvas.setPointerCapture(event.pointerId);
    if (canvas.hasPointerCapture(event.pointerId))
      editorCamera.setState(toTable(view, { x: event.offsetX, y: event.offsetY }));
  };
  canvas.onpointerdown = canvas.onpointermove = steer;
  const observer = new ResizeObserver(paint);
  observer.observe(canvas);
  const stops = [
    watchPixelRatio(paint),
    editorCamera.subscribe(placeFrame),
    useEditor.subscribe((state, old) => {
      if ((['document', 'setting', 'selection', 'hidden'] as const).some((key) => state[key] !== old[key]))
        timer ??= window.setTimeout(paint, REPAINT_MILLISECONDS);
    }),
  ];
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    stops.forEach((stop) => stop());
  };
}

export function Minimap(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => run(canvas.current as HTMLCanvasElement, frame.current as HTMLDivElement), []);
  return (
    <div
      className="minimap"
      role="group"
      aria-label="Minimap"
      title="Click or drag to move the view. With the focus here, the arrow keys pan."
      tabIndex={0}
      onKeyDown={(event) => {
        const way = ARROWS[event.key];
        if (!way) return;
        event.preventDefault();
        panStep(editorCamera, ...way);
      }}
    >
      <canvas ref={canvas} />
      <div ref={frame} className="view-frame" />
    </div>
  );
}
