import { ChevronDown, ChevronUp, GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/counted';
import { isError, type Diagnostic } from '../../../core/xml/diagnostic';
import { useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { IconButton } from '../../ui/icon-button';
import { moveMod, setEnabled, useMods } from './actions';
import type { Standing } from './standing';

const DRAGGED_MOD = 'application/x-sandtable-mod';

export function ProblemCount({ problems }: { problems: readonly Diagnostic[] }): ReactNode {
  const errors = problems.filter(isError).length;
  const conflicts = problems.filter(({ between }) => between).length;
  const counts = { error: errors, warning: problems.length - errors - conflicts, conflict: conflicts };
  return Object.entries(counts).map(
    ([noun, count]) =>
      count > 0 && (
        <span key={noun} className={`badge ${noun}`}>
          {counted(count, noun)}
        </span>
      ),
  );
}

interface ModRowProps {
  mod: Standing;
  isEnabled: boolean;
  index: number;
  isLast: boolean;
}

function ModRow({ mod, isEnabled, index, isLast }: ModRowProps): ReactNode {
  const { manifest, name, isLoaded, isVisitor, neededBy, problems } = mod;
  const { id } = manifest;
  const isChosen = useMods((state) => state.chosen === id);
  const [isTarget, setIsTarget] = useState(false);
  const move = (steps: number): void => attempt(() => moveMod(id, index + steps));
  return (
    <li
      className="mod"
      aria-label={name}
      data-target={isTarget || undefined}
      data-unloaded={!isLoaded || undefined}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(DRAGGED_MOD, id)}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes(DRAGGED_MOD)) return;
        event.preventDefault();
        setIsTarget(true);
      }}
      onDragLeave={() => setIsTarget(false)}
      onDrop={(event) => {
        const dragged = event.dataTransfer.getData(DRAGGED_MOD);
        setIsTarget(false);
        if (dragged) attempt(() => moveMod(dragged, index));
      }}
      onKeyDown={(event) => {
        if (!event.altKey || !['ArrowUp', 'ArrowDown'].includes(event.key)) return;
        event.preventDefault();
        move(event.key === 'ArrowUp' ? -1 : 1);
      }}
    >
      <GripVertical className="grip" aria-hidden />
      <input
        type="checkbox"
        aria-label={`Enable ${name}`}
        checked={isEnabled}
        disabled={isVisitor}
        onChange={() => attempt(() => setEnabled(id, !isEnabled))}
      />
      <button className="row" aria-pressed={isChosen} onClick={() => useMods.setState({ chosen: id })}>
        <span className="two-lines">
          <strong>
            {name} <span className="faint">{manifest.version}</span>
          </strong>
          {!isEnabled && neededBy.length > 0 && (
            <span className="faint warning-text">Loaded anyway: {neededBy.join(', ')}</span>
          )}
          <span className="tally">
            <ProblemCount problems={problems} />
          </span>
        </span>
      </button>
      <IconButton
        icon={ChevronUp}
        label={`Move ${name} up`}
        title="Load earlier (Alt+↑)"
        data-repeats
        disabled={index === 0}
        onClick={() => move(-1)}
      />
      <IconButton
        icon={ChevronDown}
        label={`Move ${name} down`}
        title="Load later (Alt+↓)"
        data-repeats
        disabled={isLast}
        onClick={() => move(1)}
      />
    </li>
  );
}

export function ModList({ standings }: { standings: ReadonlyMap<string, Standing> }): ReactNode {
  const stored = useApp((state) => state.library.arrangement);
  const { order, disabled } = useMods((state) => state.pending) ?? stored;
  return (
    <ol className="scroll mod-list" aria-label="Mods">
      {order.map((id, index) => {
        const mod = standings.get(id);
        return (
          mod && (
            <ModRow
              key={id}
              mod={mod}
              index={index}
              isLast={index === order.length - 1}
              isEnabled={!disabled.includes(id) && !mod.isVisitor}
            />
          )
        );
      })}
    </ol>
  );
}
