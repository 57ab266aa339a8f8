import type Konva from 'konva';
import 'konva/lib/Shape';
import { useEffect, useLayoutEffect, useRef, type HTMLAttributes, type ReactNode } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import { useStore } from 'zustand';
import { paintBackdrop, paintScale } from './backdrop';
import { resize, type Camera, type View } from './camera';
import { listenToPointer, type TablePointer } from './navigation';
import { usePixelRatio } from './pixel-ratio';
import type { Sky } from './sky';

export interface TableLayer {
  /** For the first layer: the space that the backdrop shows. */
  environment?(): Sky | undefined;
  /** Whether `watch` calls from within an animation frame. It is then drawn at once, and not a frame later. */
  isAnimated?: boolean;
  paint(context: CanvasRenderingContext2D, view: View): void;
  /** Calls `redraw` whenever the layer has changed, until the function that it returns is called. */
  watch(redraw: () => void): () => void;
}

/** As the first layer, it gives the backdrop a canvas of its own, so that a drag does not paint it again. */
export const BACKDROP: TableLayer = { paint: () => undefined, watch: () => () => undefined };

interface TableStageProps extends HTMLAttributes<HTMLDivElement> {
  camera: Camera;
  /** The first is painted over the backdrop. Each further one has a canvas of its own, and redraws alone. */
  layers: readonly TableLayer[];
  pointer: TablePointer;
}

/** The table takes the pointer itself. Konva's own listeners would force a layout on each event. */
const UNTOUCHED = { pointerEvents: 'none' } as const;

/** All of a layer is one Konva shape, whose `sceneFunc` paints in bulk. */
function PaintedLayer({
  camera,
  layer,
  isFirst,
}: {
  camera: Camera;
  layer: TableLayer;
  isFirst: boolean;
}): ReactNode {
  const node = useRef<Konva.Layer>(null);
  const ratio = usePixelRatio();
  useLayoutEffect(() => {
    const canvas = node.current?.getCanvas();
    // Konva reads the ratio once, as it is loaded.
    if (!canvas || canvas.getPixelRatio() === ratio) return;
    canvas.setPixelRatio(ratio);
    // What was painted ahead is kept for as long as the view is the same object.
    camera.setState({});
    node.current?.batchDraw();
  }, [camera, ratio]);
  useEffect(() => {
    const redraw = (): unknown => node.current?.batchDraw();
    const stops = layer.isAnimated
      ? [layer.watch(() => node.current?.drawScene())]
      : [camera.subscribe(redraw), layer.watch(redraw)];
    return () => stops.forEach((stop) => stop());
  }, [camera, layer]);
  const paint = ({ _context: context }: Konva.Context): void => {
    const view = camera.getState();
    if (isFirst) paintBackdrop(context, view, layer.environment?.());
    layer.paint(context, view);
    if (isFirst) paintScale(context, view);
  };
  return (
    <Layer ref={node} listening={false} clearBeforeDraw={!isFirst}>
      <Shape sceneFunc={paint} />
    </Layer>
  );
}

/** The table as the editor and the battle show it: a Konva stage that fills its parent, pans and zooms. */
export function TableStage({ camera, layers, pointer, ...attributes }: TableStageProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const width = useStore(camera, (view) => view.width);
  const height = useStore(camera, (view) => view.height);
  useEffect(() => {
    const table = element.current as HTMLDivElement;
    const listening = new AbortController();
    const observer = new ResizeObserver(() => resize(camera, table.clientWidth, table.clientHeight));
    observer.observe(table);
    listenToPointer(table, camera, pointer, listening.signal);
    return () => {
      observer.disconnect();
      listening.abort();
      resize(camera, 0, 0);
    };
  }, [camera, pointer]);
  return (
    <div ref={element} className="table" role="application" tabIndex={0} {...attributes}>
      {width > 0 && height > 0 && (
        <Stage width={width} height={height} listening={false} style={UNTOUCHED}>
          {layers.map((layer, index) => (
            <PaintedLayer key={index} camera={camera} layer={layer} isFirst={index === 0} />
          ))}
        </Stage>
      )}
    </div>
  );
}
