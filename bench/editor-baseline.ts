// The plain way to build the table, for comparison: react-konva with one node an object. It runs in the page.
import Konva from 'konva';
import { createElement, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Group, Layer, Line, Stage } from 'react-konva';

export interface Plain {
  x: number;
  y: number;
  color: string;
  isDragged: boolean;
}

const HULL = [30, 0, 5, 12, -25, 15, -18, 0, -25, -15, 5, -12];

function zoom({ evt, currentTarget }: Konva.KonvaEventObject<WheelEvent>): void {
  const stage = currentTarget as Konva.Stage;
  const factor = Math.exp(-evt.deltaY * 0.0015);
  const scale = stage.scaleX() * factor;
  stage.scale({ x: scale, y: scale });
  stage.position({
    x: evt.offsetX + (stage.x() - evt.offsetX) * factor,
    y: evt.offsetY + (stage.y() - evt.offsetY) * factor,
  });
}

export function show(objects: Plain[], width: number, height: number, scale: number): void {
  const nodes = (dragged: boolean): ReactNode[] =>
    objects
      .filter(({ isDragged }) => isDragged === dragged)
      .map(({ x, y, color }, key) =>
        createElement(Line, { key, x, y, points: HULL, closed: true, fill: color }),
      );
  const place = { width, height, x: width / 2, y: height / 2, scaleX: scale, scaleY: scale };
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    createElement(
      Stage,
      { ...place, draggable: true, onWheel: zoom },
      createElement(Layer, {}, nodes(false), createElement(Group, { name: 'dragged' }, nodes(true))),
    ),
  );
}

/** From now on a drag moves the dragged objects, and not the stage. */
export function grab(): void {
  const [stage] = Konva.stages;
  stage.draggable(false);
  stage.on('mousedown', () => stage.findOne('.dragged')?.startDrag());
}
