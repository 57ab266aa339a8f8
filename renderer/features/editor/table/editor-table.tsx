import { useEffect, type DragEvent, type ReactNode } from 'react';
import { handAt, type Hand } from '../../../canvas/navigation';
import { TableStage } from '../../../canvas/table-stage';
import { CommandButton } from '../../../services/commands/command-button';
import { listenToClipboard } from '../edits/clipboard';
import { cancel, moveHand, press, release } from '../gestures/hand';
import { placing } from '../gestures/placing';
import { hintFor } from './hints';
import { piecesLayer } from './layers';
import { SpawnBar } from '../logic/spawn-controls';
import { overlayLayer } from './overlay';
import { loadNow } from '../edits/placing';
import { Rift } from '../panels/rift';
import { editorCamera, useEditor } from '../store';
import { ToolBar } from '../panels/tool-bar';
import { useTools } from '../tools';

const LAYERS = [piecesLayer, overlayLayer];
const POINTER = { press, move: moveHand, release, cancel };

function handOf(event: DragEvent<HTMLDivElement>): Hand {
  event.preventDefault();
  return handAt(event.currentTarget, editorCamera, event.nativeEvent);
}

function dropFromCatalog(event: DragEvent<HTMLDivElement>): void {
  const hand = handOf(event);
  const load = loadNow();
  if (load && !event.dataTransfer.types.includes('Files')) placing(hand, load).finish(hand, false);
}

export function EditorTable(): ReactNode {
  const tools = useTools();
  const hint = useEditor((state) => hintFor(state, tools));
  const isArmed = useEditor(
    (state) => Boolean(state.armed ?? tools.stamp ?? tools.picking) || tools.tool !== 'select',
  );
  useEffect(() => {
    const listening = new AbortController();
    listenToClipboard(listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <div className="table-frame" data-armed={isArmed || undefined}>
      <TableStage
        aria-label="Table"
        camera={editorCamera}
        layers={LAYERS}
        pointer={POINTER}
        onDragOver={(event) => moveHand(handOf(event))}
        onDragLeave={() => moveHand(undefined)}
        onDrop={dropFromCatalog}
      />
      <ToolBar />
      <div className="table-foot">
        <Rift />
        <SpawnBar />
        <p className="hint">{hint}</p>
      </div>
      <div className="zoom-buttons">
        <CommandButton id="zoom-in" />
        <CommandButton id="zoom-out" />
        <CommandButton id="zoom-to-selection" />
        <CommandButton id="zoom-to-fit" />
      </div>
    </div>
  );
}
