import type { Circle } from '../../../../core/math/vector';
import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Flag,
  FlipHorizontal2,
  Focus,
  Move,
  Scissors,
  Shapes,
  SkipForward,
  Unlink,
  Users,
} from 'lucide-react';
import { panStep } from '../../../canvas/camera';
import { copySelection, cutSelection, pasteFromMenu } from '../edits/clipboard';
import { duplicateSelection, mirrorSelection } from '../edits/copying';
import { touchedBy } from '../logic/touched';
import {
  hasSelection,
  selectAlike,
  selectedPieces,
  selectedUnits,
  selectNext,
  showAround,
} from '../selection';
import { clearOrders } from '../edits/standing-orders';
import { editorCamera, sceneNow, useEditor } from '../store';
import { isTyping, onScreen } from '../../../services/commands/command';
import { ARROW_KEYS } from './edit-commands';

const hasPieces = (): boolean => selectedPieces().length > 0;

/** What is selected on the table, and what the selected triggers touch. */
function selectedPlaces(): Circle[] {
  return [...selectedPieces(), ...touchedBy(sceneNow(), useEditor.getState().selection)];
}

/** The system turns these keys into the clipboard's events, and the desktop's menu has its own items for them. */
const CLIPBOARD = { menu: 'Edit', group: 2, takesKeys: () => false, isNative: true } as const;

const LIKENESSES = [
  ['type', Shapes, 'S'],
  ['faction', Flag, 'A'],
  ['group', Users, 'D'],
] as const;

export const SELECTION_COMMANDS = onScreen('editor', [
  {
    id: 'cut',
    label: 'Cut',
    icon: Scissors,
    keys: ['Mod+X'],
    ...CLIPBOARD,
    enabled: hasSelection,
    run: cutSelection,
  },
  {
    id: 'copy',
    label: 'Copy',
    icon: Copy,
    keys: ['Mod+C'],
    ...CLIPBOARD,
    enabled: hasSelection,
    run: copySelection,
  },
  { id: 'paste', label: 'Paste', icon: ClipboardPaste, keys: ['Mod+V'], ...CLIPBOARD, run: pasteFromMenu },
  {
    id: 'duplicate',
    label: 'Duplicate',
    icon: CopyPlus,
    menu: 'Edit',
    group: 2,
    keys: ['Mod+D'],
    enabled: hasSelection,
    run: duplicateSelection,
  },
  {
    id: 'mirror',
    label: 'Mirror to the other side',
    icon: FlipHorizontal2,
    menu: 'Edit',
    group: 2,
    keys: ['X'],
    enabled: hasPieces,
    run: mirrorSelection,
  },
  {
    id: 'clear-orders',
    label: 'Clear orders and links',
    icon: Unlink,
    keys: ['U'],
    enabled: () => selectedUnits().length > 0,
    run: clearOrders,
  },
  ...LIKENESSES.map(([trait, icon, key]) => ({
    id: `select-same-${trait}` as const,
    label: `Select the same ${trait}`,
    icon,
    keys: [key],
    enabled: hasPieces,
    run: () => selectAlike(trait),
  })),
  {
    id: 'select-next',
    label: 'Select the next object',
    icon: SkipForward,
    keys: ['N'],
    repeats: true,
    run: selectNext,
  },
  {
    id: 'zoom-to-selection',
    label: 'Zoom to the selection',
    icon: Focus,
    menu: 'View',
    keys: ['Z'],
    enabled: () => selectedPlaces().length > 0,
    run: () => showAround(selectedPlaces()),
  },
  ...ARROW_KEYS.map(([way, x, y]) => ({
    id: `pan-${way}` as const,
    label: `Pan ${way.toLowerCase()}`,
    icon: Move,
    keys: [`Mod+Arrow${way}`],
    repeats: true,
    takesKeys: () => !isTyping(),
    run: () => panStep(editorCamera, x, y),
  })),
]);
