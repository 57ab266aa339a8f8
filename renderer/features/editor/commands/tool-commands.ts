import {
  CircleDashed,
  CornerDownLeft,
  Crosshair,
  LandPlot,
  Magnet,
  Minus,
  MousePointer2,
  Plus,
  Route,
  Ruler,
  SprayCan,
} from 'lucide-react';
import { FORMATIONS } from '../../../../core/scenario/editing/formations';
import { clickInMiddle, isHandHolding } from '../gestures/hand';
import { setFormationCount, takeFormation, takeTool, useTools } from '../tools';
import { onScreen } from '../../../services/commands/command';
import { iconOf } from '../../../ui/formation-icons';

const TOOLS = [
  ['select', 'Select and move', MousePointer2, 'V'],
  ['link', 'Set targets, guards and bases', Crosshair, 'T'],
  ['route', 'Draw a patrol route', Route, 'R'],
  ['region', 'Draw a region', CircleDashed, 'C'],
  ['deploy', 'Draw a deployment zone', LandPlot, 'P'],
  ['scatter', 'Scatter scenery', SprayCan, 'B'],
  ['measure', 'Measure', Ruler, 'M'],
] as const;

export const TOOL_COMMANDS = onScreen(
  'editor',
  TOOLS.map(([tool, label, icon, key]) => ({
    id: `${tool}-tool` as const,
    label,
    icon,
    keys: [key],
    pressed: () => useTools.getState().tool === tool,
    run: () => takeTool(tool),
  })),
);

export const FORMATION_COMMANDS = onScreen(
  'editor',
  FORMATIONS.map((formation, index) => {
    const pressed = (): boolean => useTools.getState().formation === formation;
    return {
      id: `${formation}-formation` as const,
      label: `Place in a ${formation}`,
      icon: iconOf(formation),
      keys: [String(index + 1)],
      pressed,
      run: () => takeFormation(pressed() ? undefined : formation),
    };
  }),
);

/** Enter presses any other button, but not the one that has just filled the hand. */
function isEnterFree(): boolean {
  const filler = ':is(.catalog-row, .stamp-row, .tool-bar button)[aria-pressed=true]';
  return isHandHolding() && (document.activeElement?.matches(`body, .table, ${filler}`) ?? true);
}

const COUNTS = [
  ['fewer', 'One ship fewer in the formation', Minus, '[', -1],
  ['more', 'One ship more in the formation', Plus, ']', 1],
] as const;

export const HAND_COMMANDS = onScreen('editor', [
  {
    id: 'snap',
    label: 'Snap to the grid and to 15°',
    icon: Magnet,
    keys: ['G'],
    pressed: () => useTools.getState().snap,
    run: () => useTools.setState(({ snap }) => ({ snap: !snap })),
  },
  {
    id: 'place',
    label: 'Place in the middle of the view',
    icon: CornerDownLeft,
    keys: ['Enter'],
    takesKeys: isEnterFree,
    enabled: isHandHolding,
    run: clickInMiddle,
  },
  ...COUNTS.map(([id, label, icon, key, step]) => ({
    id,
    label,
    icon,
    keys: [key],
    repeats: true,
    enabled: () => useTools.getState().formation !== undefined,
    run: () => setFormationCount(useTools.getState().count + step),
  })),
]);
