import { useState, type ReactNode } from 'react';
import type { CommandId } from '../../../services/commands/registry';
import { ARRANGE_COMMANDS } from '../commands/arrange-commands';
import { FORMATION_COMMANDS, TOOL_COMMANDS } from '../commands/tool-commands';
import { CommandButton } from '../../../services/commands/command-button';
import { useEditor } from '../store';
import { MOST_IN_FORMATION, setFormationCount, useTools } from '../tools';

interface ButtonsProps {
  label: string;
  /** Shown before the buttons. */
  title?: string;
  commands: { id: CommandId }[];
  children?: ReactNode;
}

function Buttons({ label, title, commands, children }: ButtonsProps): ReactNode {
  return (
    <div role="group" aria-label={label}>
      {title && <span className="faint">{title}</span>}
      {commands.map(({ id }) => (
        <CommandButton key={id} id={id} />
      ))}
      {children}
    </div>
  );
}

function Count(): ReactNode {
  const count = useTools((state) => state.count);
  // On the way to 12, the field holds 1, which is too few.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      aria-label="Ships in a formation"
      title="Ships in a formation"
      min={2}
      max={MOST_IN_FORMATION}
      value={typed ?? count}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value) setFormationCount(target.valueAsNumber);
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => ['Enter', 'Escape'].includes(event.key) && event.currentTarget.blur()}
    />
  );
}

export function ToolBar(): ReactNode {
  const hasFormation = useTools((state) => state.formation !== undefined);
  const hasSeveral = useEditor((state) => state.selection.size > 1 && !state.armed);
  return (
    <div className="tool-bar">
      <Buttons label="Tools" commands={TOOL_COMMANDS} />
      <Buttons label="Formations" title="Formation" commands={FORMATION_COMMANDS}>
        {hasFormation && <Count />}
      </Buttons>
      <Buttons label="Aids" commands={[{ id: 'snap' }]}>
        <CommandButton id="mirror" className="quiet">
          Mirror
        </CommandButton>
      </Buttons>
      {hasSeveral && <Buttons label="Arrange" commands={ARRANGE_COMMANDS} />}
    </div>
  );
}
