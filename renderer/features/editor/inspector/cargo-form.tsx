import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { specOf } from '../../../../core/content/fields/spec';
import type { Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import { HoldMeter } from '../../../canvas/hold-meter';
import { IconButton } from '../../../ui/icon-button';
import { addLine, linesOf, MARKET_LINES, removeLine, startingLoad } from '../edits/cargo-edits';
import { Folded } from './folded';
import { Form } from './form';
import type { Scene } from '../scene';
import { edit } from '../store';

interface UnitProps {
  scene: Scene;
  unit: Part<Unit>;
}

function Lines({
  scene,
  unit,
  title,
  tags,
  children,
}: UnitProps & { title: string; tags: string[]; children: ReactNode }): ReactNode {
  const { view } = scene;
  const lines = linesOf(view, unit, tags);
  return (
    <Folded title={title} isSet={lines.length > 0}>
      {children}
      {lines.map((line, index) => {
        const name = capitalised(line.element.name);
        return (
          <div key={line.element.key} className="order" role="group" aria-label={`${name} ${index + 1}`}>
            <header title={specOf(line.schema).help}>
              <strong>{name}</strong>
              <IconButton label="Remove" icon={X} onClick={() => edit(removeLine(view, line))} />
            </header>
            <Form scene={scene} parts={[line]} />
          </div>
        );
      })}
      {tags.map((tag) => (
        <button
          key={tag}
          className="quiet"
          aria-label={`Add ${tag}`}
          onClick={() => edit(addLine(view, unit, tag))}
        >
          <Plus /> {capitalised(tag)}
        </button>
      ))}
    </Folded>
  );
}

/** What one unit carries, deals in and offers. */
export function CargoForm(props: UnitProps): ReactNode {
  const load = startingLoad(props.scene.view, props.unit.value);
  return (
    <div className="cargo-form">
      <Lines {...props} title="Cargo" tags={['cargo']}>
        {load && <HoldMeter {...load} />}
      </Lines>
      <Lines {...props} title="Market" tags={MARKET_LINES}>
        <p className="faint">For docked ships of other factions. It pays from its faction's credits.</p>
      </Lines>
      <Lines {...props} title="Pickups" tags={['pickup']}>
        <p className="faint">Cargo that another faction may collect.</p>
      </Lines>
    </div>
  );
}
