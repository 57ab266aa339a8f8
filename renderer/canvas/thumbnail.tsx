import { useEffect, useRef, type ReactNode } from 'react';
import type { Catalog } from '../../core/content/catalog';
import type { Scenery } from '../../core/content/definitions/scenery';
import type { UnitType } from '../../core/content/definitions/ship';
import { geometryOf } from '../../core/content/geometry';
import { paintType } from './paint-type';
import { Painter } from './painter';
import { usePictures } from './pictures';
import { usePixelRatio } from './pixel-ratio';

interface ThumbnailProps {
  catalog: Catalog;
  type: UnitType | Scenery;
  color: string;
  size: number;
}

export function Thumbnail({ catalog, type, color, size }: ThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round(size * usePixelRatio());
  const pictures = usePictures();
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    context.scale(pixels / size, pixels / size);
    const view = { x: 0, y: 0, zoom: (size / 2 - 1) / geometryOf(type).extent, width: size, height: size };
    paintType(new Painter(context, view), catalog, type, color, {
      x: 0,
      y: 0,
      heading: type.tag === 'ship' ? -35 : 0,
    });
  }, [catalog, type, color, size, pixels, pictures]);
  return (
    <canvas
      ref={canvas}
      className="thumbnail"
      width={pixels}
      height={pixels}
      style={{ width: size, height: size }}
      aria-hidden
    />
  );
}
