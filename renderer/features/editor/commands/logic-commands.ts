import { ArrowDown, ArrowUp, Import, LayoutTemplate, Plus } from 'lucide-react';
import { LOGIC_TAGS } from '../../../../core/scenario/editing/logic-parts';
import { LOGIC_TEMPLATES } from '../../../../core/scenario/templates';
import { destinationNow, setArrival } from '../logic/destination';
import { applyTemplate, newLogic, selectedLogic, shiftLogic } from '../logic/listing';
import { selectedUnits } from '../selection';
import { useEditor } from '../store';
import { onScreen } from '../../../services/commands/command';

const hasOneLogic = (): boolean => useEditor.getState().selection.size === 1 && selectedLogic().length === 1;

export const LOGIC_COMMANDS = onScreen('editor', [
  ...LOGIC_TAGS.map((tag) => ({
    id: `add-${tag}` as const,
    label: `New ${tag}`,
    icon: Plus,
    run: () => newLogic(tag),
  })),
  { id: 'logic-up', label: 'Run earlier', icon: ArrowUp, enabled: hasOneLogic, run: () => shiftLogic(-1) },
  { id: 'logic-down', label: 'Run later', icon: ArrowDown, enabled: hasOneLogic, run: () => shiftLogic(1) },
  {
    id: 'into-spawn',
    label: 'Move the selection into the spawn',
    icon: Import,
    enabled: () => {
      const spawn = destinationNow();
      return spawn !== undefined && selectedUnits().some(({ part }) => part.parent !== spawn);
    },
    run: () =>
      setArrival(
        selectedUnits().map(({ part }) => part),
        useEditor.getState().destination,
      ),
  },
]);

export const TEMPLATE_COMMANDS = onScreen(
  'editor',
  LOGIC_TEMPLATES.map((template) => ({
    id: `template-${template.id}` as const,
    label: template.label,
    icon: LayoutTemplate,
    run: () => applyTemplate(template),
  })),
);
