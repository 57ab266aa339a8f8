import type { MouseEvent } from 'react';
import { handAt } from '../../../canvas/navigation';
import { showContextMenu } from './context-menu';
import { isHandHolding } from '../gestures/hand';
import { keyOfPiece, pickableAt, selectElements } from '../selection';
import { editorCamera, useEditor } from '../store';

const RIGHT_BUTTON = 2;
const LEFT_HELD = 1;

/** A right click offers commands for what it lands on. With a tool in hand or in mid-drag it is left to the table, which cancels. */
export function openTableMenu(event: MouseEvent): void {
  const table = (event.target as Element).closest<HTMLElement>('.table');
  const { selection } = useEditor.getState();
  if (!table || isHandHolding() || (event.buttons & LEFT_HELD && !event.ctrlKey)) return;
  event.preventDefault();
  event.stopPropagation();
  const pile =
    event.button === RIGHT_BUTTON
      ? pickableAt(handAt(table, editorCamera, event.nativeEvent)).map(keyOfPiece)
      : [];
  if (pile.length > 0 && !pile.some((key) => selection.has(key))) selectElements([pile[0]]);
  showContextMenu({ x: event.clientX, y: event.clientY });
}
