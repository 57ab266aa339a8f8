import { useEffect, useRef, type ReactNode } from 'react';
import { definitionOf, type Catalog } from '../../core/content/catalog';
import type { Sketch } from '../../core/scenario/sketch';
import { paintBackdrop } from './backdrop';
import { viewAround } from './camera';
import { INK } from './colors';
import { paintType } from './paint-type';
import { Painter } from './painter';
import { usePictures } from './pictures';
import { usePixelRatio } from './pixel-ratio';
import { resolveUnit } from '../../core/scenario/resolve-unit';

const LEAST_METRES = { x: 1200, y: 1 };
const FILL = 0.88;
const LATER_ALPHA = 0.5;

function paint(
  context: CanvasRenderingContext2D,
  catalog: Catalog,
  sketch: Sketch,
  width: number,
  height: number,
): void {
  const view = viewAround([...sketch.bodies, ...sketch.regions], { width, height }, FILL, LEAST_METRES);
  paintBackdrop(context, view, definitionOf(catalog, 'environment', sketch.environment ?? ''));
  const painter = new Painter(context, view, sketch.bodies.length * 4);
  for (const region of sketch.regions) {
    const environment = definitionOf(catalog, 'environment', region.environment ?? '');
    if (environment) painter.environment(environment, region);
    else painter.ring(region.x, region.y, region.radius, `${INK.faint}80`, { dash: 3 });
  }
  for (const body of [...sketch.terrain, ...sketch.bodies]) {
    const type = body.color ? resolveUnit(catalog, body) : definitionOf(catalog, 'scenery', body.type);
    const color = body.color ?? INK.unknown;
    context.globalAlpha = body.later ? LATER_ALPHA : 1;
    if (type) paintType(painter, catalog, type, color, body);
    else painter.ring(body.x, body.y, body.radius, color, { dash: 2 });
  }
  context.globalAlpha = 1;
  painter.finish();
}

/** The table of a scenario in small. It is drawn for `width` by `height`, and stretches to its box. */
export function SketchPicture({
  catalog,
  sketch,
  label,
  width,
  height,
}: {
  catalog: Catalog;
  sketch: Sketch;
  label: string;
  width: number;
  height: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pictures = usePictures();
  const ratio = Math.ceil(usePixelRatio());
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    context.scale(ratio, ratio);
    paint(context, catalog, sketch, width, height);
  }, [catalog, sketch, width, height, ratio, pictures]);
  return (
    <canvas
      ref={canvas}
      className="sketch"
      width={width * ratio}
      height={height * ratio}
      role="img"
      aria-label={label}
    />
  );
}
