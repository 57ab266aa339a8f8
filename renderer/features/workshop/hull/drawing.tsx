import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { OutlinedDefinition } from '../../../../core/content/edits/redrawing';
import { createCamera } from '../../../canvas/camera';
import { drawingRadius, RING_PIXELS } from '../../../canvas/hull-drawing';
import { usePictures } from '../../../canvas/pictures';
import { BACKDROP, TableStage, type TableLayer } from '../../../canvas/table-stage';
import { ARROWS } from '../../../ui/keys';
import { useOpened, type Opened } from '../form/opened';
import { useBoard } from './board';
import { bodyIn, pencil } from './desk';
import { keepFocus } from './focus';
import { stepAt } from './handles';
import { HullBar } from './hull-bar';
import { paintDrawing } from './painting';
import { readoutOf } from './readout';

const camera = createCamera();

export function watchDrawing(redraw: () => void): () => void {
  const stops = [useOpened.subscribe(redraw), useBoard.subscribe(redraw), usePictures.subscribe(redraw)];
  return () => stops.forEach((stop) => stop());
}

const drawing: TableLayer = {
  paint(context, view) {
    const { opened } = useOpened.getState();
    const body = bodyIn(opened);
    if (opened && body) paintDrawing(context, view, opened.catalog, body);
  },
  watch: watchDrawing,
};

const LAYERS = [BACKDROP, drawing];

function fitDrawing(): void {
  const body = bodyIn(useOpened.getState().opened);
  const { width, height } = camera.getState();
  const pixels = Math.min(width, height) / 2 - RING_PIXELS;
  if (body && pixels > 0) camera.setState({ x: 0, y: 0, zoom: pixels / drawingRadius(body) });
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  if ((ctrlKey || metaKey) && key !== 'Escape') return;
  const arrow = ARROWS[key];
  const step = stepAt(camera.getState().zoom) * (shiftKey ? 5 : 1);
  if (arrow) pencil.nudge(arrow[0] * step, arrow[1] * step);
  else if (key === 'Escape') pencil.escape();
  else if (key === 'Delete' || key === 'Backspace') pencil.remove();
  else if (key === 'PageDown' || key === 'PageUp') pencil.cycle(key === 'PageDown' ? 1 : -1);
  else if (key === 'Home') fitDrawing();
  else return;
  event.preventDefault();
}

interface DrawingProps {
  opened: Opened;
  body: OutlinedDefinition;
}

function Readout({ opened, body }: DrawingProps): ReactNode {
  const text = useBoard((board) => readoutOf(opened.catalog, body, board));
  return (
    <p className="hull-readout" aria-live="polite">
      {opened.isEditable ? text : 'Mend the XML to go on drawing.'}
    </p>
  );
}

export function Drawing({ opened, body }: DrawingProps): ReactNode {
  const size = useStore(camera, ({ width, height }) => `${width} ${height}`);
  const cursor = useBoard(({ isPlacing, hovered }) => (isPlacing ? 'place' : hovered?.kind));
  useEffect(fitDrawing, [opened.key, size]);
  return (
    <>
      <HullBar opened={opened} body={body} onFit={fitDrawing} />
      <div ref={keepFocus} className="table-frame" data-cursor={cursor}>
        <TableStage
          camera={camera}
          layers={LAYERS}
          pointer={pencil}
          aria-label="Drawing"
          onKeyDown={onKeyDown}
        />
      </div>
      <Readout opened={opened} body={body} />
    </>
  );
}
