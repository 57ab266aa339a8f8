import type { MouseEvent } from 'react';
import { handAt } from '../canvas/navigation';
import { showContextMenu } from '../ui/context-menu';
import { pieceAt } from './scene';
import { select } from './selection';
import { editorCamera, sceneNow, useEditor } from './store';

const RIGHT_BUTTON = 2;
const LEFT_HELD = 1;

/** A right click offers commands for what it lands on. While placing or dragging it is left to the table, which cancels. */
export function openTableMenu(event: MouseEvent): void {
  const table = (event.target as Element).closest<HTMLElement>('.table');
  const { armed, selection } = useEditor.getState();
  if (!table || armed || (event.buttons & LEFT_HELD && !event.ctrlKey)) return;
  event.preventDefault();
  event.stopPropagation();
  const hand = handAt(table, editorCamera, event.nativeEvent);
  const key =
    event.button === RIGHT_BUTTON ? pieceAt(sceneNow(), hand, hand.zoom)?.part.element.key : undefined;
  if (key !== undefined && !selection.has(key)) select([key]);
  showContextMenu({ x: event.clientX, y: event.clientY });
}
