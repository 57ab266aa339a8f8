import {
  ChevronDown,
  ChevronRight,
  CircleDashed,
  Eye,
  EyeOff,
  Folder,
  Group,
  LandPlot,
  Lock,
  LockOpen,
  Mountain,
  Navigation2,
} from 'lucide-react';
import type { HTMLAttributes, ReactNode } from 'react';
import { LOGIC_ICONS } from '../logic/icons';
import { useEditor } from '../store';
import { areMarked, toggleMark, type OutlineMark } from './marks';
import { keysWithin, isOnTable, keysSelectedBy, type OutlineNode, type OutlineLine } from './nodes';

const ICONS = {
  group: Group,
  folder: Folder,
  unit: Navigation2,
  prop: Mountain,
  region: CircleDashed,
  deploy: LandPlot,
  ...LOGIC_ICONS,
};

const MARKS = {
  hidden: { verb: 'Hide', key: 'H', On: EyeOff, Off: Eye },
  locked: { verb: 'Lock', key: 'L', On: Lock, Off: LockOpen },
};

function MarkButton({ mark, node }: { mark: OutlineMark; node: OutlineNode }): ReactNode {
  const isOn = useEditor((state) => state[mark].size > 0 && areMarked(state[mark], keysWithin(node)));
  const { verb, key, On, Off } = MARKS[mark];
  return (
    <button
      className={`icon mark ${mark}`}
      aria-label={`${verb} ${node.label}`}
      aria-pressed={isOn}
      title={`${verb} (${key})`}
      tabIndex={-1}
      onClick={(event) => {
        event.stopPropagation();
        toggleMark(mark, keysWithin(node));
      }}
    >
      {isOn ? <On /> : <Off />}
    </button>
  );
}

interface OutlineRowProps extends HTMLAttributes<HTMLDivElement> {
  row: OutlineLine;
  onFold: () => void;
}

export function OutlineRow({ row, onFold, style, ...attributes }: OutlineRowProps): ReactNode {
  const { node, level, position, siblings, isOpen } = row;
  const isSelected = useEditor(
    ({ selection }) => selection.size > 0 && areMarked(selection, keysSelectedBy(node)),
  );
  const Icon = node.kind === 'faction' ? undefined : ICONS[node.kind];
  return (
    <div
      role="treeitem"
      aria-label={node.label}
      aria-level={level}
      aria-posinset={position}
      aria-setsize={siblings}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      style={{ ...style, paddingLeft: (level - 1) * 12 }}
      {...attributes}
    >
      <span
        className="twisty"
        onClick={(event) => {
          if (isOpen === undefined) return;
          event.stopPropagation();
          onFold();
        }}
      >
        {isOpen !== undefined && (isOpen ? <ChevronDown /> : <ChevronRight />)}
      </span>
      {Icon ? <Icon /> : <span className="swatch" style={{ background: node.color }} />}
      <span className="path">
        {node.label} <span className="faint">{node.children ? keysWithin(node).length : node.detail}</span>
      </span>
      {isOnTable(node) && (
        <>
          <MarkButton mark="hidden" node={node} />
          <MarkButton mark="locked" node={node} />
        </>
      )}
    </div>
  );
}
