import type { DragEvent, ReactNode } from 'react';
import { handAt, type Hand } from '../canvas/navigation';
import { TableStage } from '../canvas/table-stage';
import { displayName } from '../../core/content/definitions/common';
import { CommandButton } from '../ui/command-button';
import { cancel, move, press, release } from './gestures/hand';
import { piecesLayer } from './layers';
import { overlayLayer } from './overlay';
import { placeAt, placingFaction, poseFor } from './placing';
import { piecesWithKeys, sceneOf } from './scene';
import { editorCamera, useEditor, type EditorState } from './store';

const LAYERS = [piecesLayer, overlayLayer];
const POINTER = { press, move, release, cancel };

function handOf(event: DragEvent<HTMLDivElement>): Hand {
  event.preventDefault();
  return handAt(event.currentTarget, editorCamera, event.nativeEvent);
}

function dropFromCatalog(event: DragEvent<HTMLDivElement>): void {
  const hand = handOf(event);
  const { armed } = useEditor.getState();
  if (armed && !event.dataTransfer.types.includes('Files')) placeAt(armed, poseFor(armed, hand));
}

function hintFor(state: EditorState): string {
  const { armed, selection } = state;
  if (armed?.value) {
    const owner = armed.space === 'ship' && placingFaction(state);
    return `Click to place ${displayName(armed.value)}${owner ? ` for ${owner.name}` : ''}. Drag to point it. Esc to stop.`;
  }
  if (armed) return `${armed.id} cannot be placed until its mod is mended or enabled. Esc to stop.`;
  if (sceneOf(state).bodies.length === 0)
    return 'Pick a ship in the catalog and click the table, or drag it here.';
  if (piecesWithKeys(sceneOf(state), selection).length > 0)
    return 'Drag to move. Drag the blue dot, or press Q and E, to rotate. Delete removes.';
  return 'Click or drag a box to select. Middle drag, or space and drag, pans. The wheel zooms.';
}

export function EditorTable(): ReactNode {
  const hint = useEditor(hintFor);
  const isArmed = useEditor((state) => state.armed !== undefined);
  return (
    <div className="table-frame" data-armed={isArmed || undefined}>
      <TableStage
        aria-label="Table"
        camera={editorCamera}
        layers={LAYERS}
        pointer={POINTER}
        onDragOver={(event) => move(handOf(event))}
        onDragLeave={() => move(undefined)}
        onDrop={dropFromCatalog}
      />
      <p className="hint">{hint}</p>
      <div className="zoom-buttons">
        <CommandButton id="zoom-in" />
        <CommandButton id="zoom-out" />
        <CommandButton id="zoom-to-fit" />
      </div>
    </div>
  );
}
