import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalDistributeCenter,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalDistributeCenter,
  Group,
  Stamp,
  Ungroup,
} from 'lucide-react';
import { alignSelection, distributeSelection, groupSelection, ungroupSelection } from '../edits/arranging';
import { selectedPieces, selectedUnits } from '../selection';
import { saveStamp } from '../panels/stamps';
import { isTyping, onScreen } from '../../../services/commands/command';

const ALIGNMENTS = [
  ['left edges', AlignStartVertical, 'x', -1, 'ArrowLeft'],
  ['in a column', AlignCenterVertical, 'x', 0, 'Home'],
  ['right edges', AlignEndVertical, 'x', 1, 'ArrowRight'],
  ['top edges', AlignStartHorizontal, 'y', -1, 'ArrowUp'],
  ['in a row', AlignCenterHorizontal, 'y', 0, 'End'],
  ['bottom edges', AlignEndHorizontal, 'y', 1, 'ArrowDown'],
] as const;

const DISTRIBUTIONS = [
  ['across', AlignHorizontalDistributeCenter, 'x'],
  ['down', AlignVerticalDistributeCenter, 'y'],
] as const;

export const ARRANGE_COMMANDS = onScreen('editor', [
  {
    id: 'group',
    label: 'Group',
    icon: Group,
    menu: 'Edit',
    group: 3,
    keys: ['Mod+G'],
    enabled: () => selectedUnits().length > 0,
    run: groupSelection,
  },
  {
    id: 'ungroup',
    label: 'Ungroup',
    icon: Ungroup,
    menu: 'Edit',
    group: 3,
    keys: ['Mod+Shift+G'],
    enabled: () => selectedUnits().some(({ part }) => part.value.group),
    run: ungroupSelection,
  },
  {
    id: 'save-stamp',
    label: 'Save as a stamp…',
    icon: Stamp,
    menu: 'Edit',
    group: 3,
    keys: ['Mod+B'],
    enabled: () => selectedPieces().length > 0,
    run: saveStamp,
  },
  ...ALIGNMENTS.map(([what, icon, axis, side, key]) => ({
    id: `align-${axis}${side}` as const,
    label: `Align ${what}`,
    icon,
    keys: [`Mod+Shift+${key}`],
    takesKeys: () => !isTyping(),
    enabled: () => selectedPieces().length > 1,
    run: () => alignSelection(axis, side),
  })),
  ...DISTRIBUTIONS.map(([way, icon, axis]) => ({
    id: `distribute-${way}` as const,
    label: `Space evenly ${way}`,
    icon,
    keys: [`Mod+Shift+${axis.toUpperCase()}`],
    enabled: () => selectedPieces().length > 2,
    run: () => distributeSelection(axis),
  })),
]);
