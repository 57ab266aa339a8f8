import { Move, Redo2, RotateCcw, RotateCw, SquareDashedMousePointer, Trash2, Undo2, X } from 'lucide-react';
import { cancel } from '../gestures/hand';
import { deleteSelection, hasSelection, nudgeSelection, selectAll, turnSelection } from '../selection';
import { snapMetres } from '../table/snapping';
import { editorCamera, redo, undo, useEditor } from '../store';
import { useTools } from '../tools';
import { onScreen } from '../../../services/commands/command';

const TURN_DEGREES = 15;
const NUDGE_METRES = 10;

/** With snapping on, a nudge is one step of the grid. */
function nudge(x: number, y: number): void {
  const step = useTools.getState().snap ? snapMetres(editorCamera.getState().zoom) : NUDGE_METRES;
  nudgeSelection(x * step, y * step);
}

export const ARROW_KEYS = [
  ['Left', -1, 0],
  ['Right', 1, 0],
  ['Up', 0, -1],
  ['Down', 0, 1],
] as const;

export const EDIT_COMMANDS = onScreen('editor', [
  {
    id: 'undo',
    label: 'Undo',
    icon: Undo2,
    menu: 'Edit',
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => useEditor.getState().past.length > 0,
    run: undo,
  },
  {
    id: 'redo',
    label: 'Redo',
    icon: Redo2,
    menu: 'Edit',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => useEditor.getState().future.length > 0,
    run: redo,
  },
  {
    id: 'select-all',
    label: 'Select all',
    icon: SquareDashedMousePointer,
    menu: 'Edit',
    group: 1,
    keys: ['Mod+A'],
    run: selectAll,
  },
  {
    id: 'turn-left',
    label: 'Rotate left',
    icon: RotateCcw,
    menu: 'Edit',
    group: 1,
    keys: ['Q'],
    repeats: true,
    enabled: hasSelection,
    run: () => turnSelection(-TURN_DEGREES),
  },
  {
    id: 'turn-right',
    label: 'Rotate right',
    icon: RotateCw,
    menu: 'Edit',
    group: 1,
    keys: ['E'],
    repeats: true,
    enabled: hasSelection,
    run: () => turnSelection(TURN_DEGREES),
  },
  {
    id: 'delete',
    label: 'Delete',
    icon: Trash2,
    menu: 'Edit',
    group: 1,
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: deleteSelection,
  },
  { id: 'cancel', label: 'Cancel', icon: X, keys: ['Escape'], run: cancel },
  ...ARROW_KEYS.map(([way, x, y]) => ({
    id: 'nudge' as const,
    label: `Nudge ${way.toLowerCase()}`,
    icon: Move,
    keys: [`Arrow${way}`],
    repeats: true,
    enabled: hasSelection,
    run: () => nudge(x, y),
  })),
]);
