import { Zap } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { logicAround } from '../../../../core/scenario/editing/logic-parts';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { partsNamed, type Part } from '../../../../core/scenario/view';
import { CommandButton } from '../../../services/commands/command-button';
import { IconButton } from '../../../ui/icon-button';
import { shared } from '../edits/attribute-edits';
import type { Scene } from '../scene';
import { useEditor } from '../store';
import { destinationIn, leaveSpawn, setArrival, spawnLabel } from './destination';
import { showLogic } from './listing';

/** Says on the table that new units go into a spawn, for as long as they do. */
export function SpawnBar(): ReactNode {
  const spawn = useEditor(destinationIn);
  return (
    spawn && (
      <div className="spawn-bar" role="group" aria-label="Destination">
        <span>
          New units arrive with <strong>{spawnLabel(spawn)}</strong>
        </span>
        <CommandButton id="into-spawn" className="quiet">
          Move the selection in
        </CommandButton>
        <button className="primary" onClick={leaveSpawn}>
          Done
        </button>
      </div>
    )
  );
}

/** Whether some units are there from the start, or which spawn brings them. */
export function ArrivalField({ scene: { view }, units }: { scene: Scene; units: Part<Unit>[] }): ReactNode {
  const id = useId();
  const spawns = partsNamed(view, 'spawn');
  const chosen = shared(units, ({ parent }) => String(parent?.element.key ?? ''));
  const trigger = shared(units, logicAround);
  return (
    spawns.length > 0 && (
      <div className="field" title="Whether it is there from the start, or which spawn brings it.">
        <label htmlFor={id}>arrives</label>
        <select
          id={id}
          value={chosen ?? '?'}
          onChange={({ target }) => setArrival(units, Number(target.value) || undefined)}
        >
          {chosen === undefined && (
            <option value="?" disabled>
              mixed
            </option>
          )}
          <option value="">at the start</option>
          {spawns.map((spawn) => (
            <option key={spawn.element.key} value={spawn.element.key}>
              with {spawnLabel(spawn)}
            </option>
          ))}
        </select>
        {trigger && (
          <IconButton label="Go to the trigger" icon={Zap} onClick={() => showLogic([trigger.element.key])} />
        )}
      </div>
    )
  );
}
