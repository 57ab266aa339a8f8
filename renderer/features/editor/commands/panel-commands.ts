import { Eye, EyeOff, History, ListTree, Lock, LockOpen } from 'lucide-react';
import { flushSync } from 'react-dom';
import { toggleMark, type OutlineMark } from '../outline/marks';
import { keyOfPiece, selectedPieces } from '../selection';
import { useEditor } from '../store';
import { onScreen } from '../../../services/commands/command';

const hasPieces = (): boolean => selectedPieces().length > 0;

function markSelection(mark: OutlineMark): void {
  toggleMark(mark, selectedPieces().map(keyOfPiece));
}

function search(leftTab: 'catalog' | 'outline'): void {
  flushSync(() => useEditor.setState({ leftTab }));
  // A tab's contents are mounted a moment after it is chosen.
  queueMicrotask(() => document.querySelector<HTMLInputElement>(`#${leftTab}-search`)?.select());
}

export const PANEL_COMMANDS = onScreen('editor', [
  {
    id: 'hide',
    label: 'Hide or show',
    icon: EyeOff,
    menu: 'View',
    group: 2,
    keys: ['Mod+Shift+H'],
    enabled: hasPieces,
    run: () => markSelection('hidden'),
  },
  {
    id: 'lock',
    label: 'Lock or unlock',
    icon: Lock,
    menu: 'View',
    group: 2,
    keys: ['Mod+Shift+L'],
    enabled: hasPieces,
    run: () => markSelection('locked'),
  },
  {
    id: 'show-all',
    label: 'Show all hidden',
    icon: Eye,
    menu: 'View',
    group: 2,
    enabled: () => useEditor.getState().hidden.size > 0,
    run: () => useEditor.setState({ hidden: new Set() }),
  },
  {
    id: 'unlock-all',
    label: 'Unlock all',
    icon: LockOpen,
    menu: 'View',
    group: 2,
    enabled: () => useEditor.getState().locked.size > 0,
    run: () => useEditor.setState({ locked: new Set() }),
  },
  {
    id: 'search-catalog',
    label: 'Search the catalog',
    menu: 'View',
    group: 3,
    keys: ['/'],
    run: () => search('catalog'),
  },
  {
    id: 'search-outline',
    label: 'Search the outline',
    icon: ListTree,
    menu: 'View',
    group: 3,
    keys: ['Mod+F'],
    run: () => search('outline'),
  },
  {
    id: 'history',
    label: 'History',
    icon: History,
    menu: 'View',
    group: 3,
    run: () => useEditor.setState({ panel: 'history' }),
  },
]);
