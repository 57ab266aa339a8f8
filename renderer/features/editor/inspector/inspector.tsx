import type { ReactNode } from 'react';
import { definitionOf, type Catalog } from '../../../../core/content/catalog';
import { classNameOf, type UnitType } from '../../../../core/content/definitions/ship';
import { designName } from '../../../../core/content/fits/designs';
import { counted } from '../../../../core/counted';
import { isLogic, rootPart } from '../../../../core/scenario/editing/logic-parts';
import type { Prop, Unit } from '../../../../core/scenario/elements/objects';
import { resolveUnit } from '../../../../core/scenario/resolve-unit';
import type { Part } from '../../../../core/scenario/view';
import { INK } from '../../../canvas/colors';
import { hullIn } from '../../../canvas/hulls';
import { Thumbnail } from '../../../canvas/thumbnail';
import { CommandButton } from '../../../services/commands/command-button';
import { FocusScope } from '../../../ui/focus-scope';
import { shared } from '../edits/attribute-edits';
import { CargoForm } from './cargo-form';
import { CrewForm } from './crew-form';
import { DefinitionSummary } from './definition';
import { LoadoutForm } from './fit-form';
import { Form } from './form';
import { Builder } from '../logic/builder';
import { ArrivalField } from '../logic/spawn-controls';
import { OrdersForm } from './orders-form';
import { Relations } from './relations';
import { RenameButton } from './rename-button';
import type { Scene } from '../scene';
import { selectElements } from '../selection';
import { useEditor, useScene } from '../store';

function TypeCard({ catalog, type, color }: { catalog: Catalog; type: UnitType; color: string }): ReactNode {
  const { sections, speed, guns, longestRange } = hullIn(catalog, type);
  const strength = sections.reduce((sum, { health, armor }) => sum + health + armor, 0);
  return (
    <div className="type-card">
      <Thumbnail catalog={catalog} type={type} color={color} size={84} />
      <div className="two-lines">
        <strong>{designName(type)}</strong>
        <span className="faint">
          {classNameOf(type)}
          {speed > 0 && `, ${speed} m/s`}
        </span>
        <span className="faint">{type.cost} points</span>
        <span className="faint">{Math.round(strength)} health and armor</span>
        <span className="faint">
          {guns.length > 0 ? `${counted(guns.length, 'mount')}, to ${longestRange} m` : 'unarmed'}
        </span>
      </div>
    </div>
  );
}

/** Everything that can be set on some parts of one kind. */
function KindForm({ scene, parts }: { scene: Scene; parts: Part[] }): ReactNode {
  const { view, colors } = scene;
  const kind = parts[0].element.name;
  const units = kind === 'unit' ? (parts as Part<Unit>[]) : [];
  const space = kind === 'prop' ? 'scenery' : 'ship';
  const key =
    (kind === 'unit' || kind === 'prop') && shared(parts as Part<Unit | Prop>[], ({ value }) => value.type);
  const stock = key ? definitionOf(view.catalog, space, key) : undefined;
  const type =
    (stock && units.length > 0 && shared(units, ({ value }) => resolveUnit(view.catalog, value))) || stock;
  const group = units.length > 0 && shared(units, ({ value }) => value.group);
  return (
    <>
      {type && type.tag !== 'scenery' && (
        <TypeCard
          catalog={view.catalog}
          type={type}
          color={colors.get(shared(units, ({ value }) => value.faction) ?? '') ?? INK.unknown}
        />
      )}
      <Form
        scene={scene}
        parts={parts}
        asideFor={({ name }) =>
          name === 'group' && group ? <RenameButton kind="group" name={group} /> : undefined
        }
      />
      {parts.length === 1 && isLogic(parts[0]) && (
        <Builder key={parts[0].element.key} scene={scene} part={parts[0]} />
      )}
      {units.length > 0 && <ArrivalField scene={scene} units={units} />}
      {units.length > 0 && (
        <FocusScope subject={units[0].element.key}>
          <LoadoutForm scene={scene} units={units} />
          <OrdersForm scene={scene} units={units} />
          <CrewForm scene={scene} units={units} />
          {units.length === 1 && <CargoForm scene={scene} unit={units[0]} />}
        </FocusScope>
      )}
      {(kind === 'faction' || kind === 'scenario') && <Relations scene={scene} parts={parts} />}
      {key && type && <DefinitionSummary key={space + key} space={space} type={key} />}
    </>
  );
}

function countOf(parts: Part[]): string {
  return counted(parts.length, parts[0].element.name);
}

/** The selected parts, by kind. */
function kindsIn({ view }: Scene, selection: ReadonlySet<number>): Part[][] {
  const kinds = new Map<Part['schema'], Part[]>();
  for (const part of selection.size > 0 ? view.parts : []) {
    if (!selection.has(part.element.key)) continue;
    const kin = kinds.get(part.schema);
    if (kin) kin.push(part);
    else kinds.set(part.schema, [part]);
  }
  return [...kinds.values()];
}

/** Edits the selection, or the scenario itself when nothing is selected. */
export function Inspector(): ReactNode {
  const scene = useScene();
  const selection = useEditor((state) => state.selection);
  const kinds = kindsIn(scene, selection);
  const { view } = scene;
  const [parts = [rootPart(view)]] = kinds;
  const isMixed = kinds.length > 1;
  return (
    <section className="panel grow" aria-label="Inspector">
      <h2>
        {isMixed
          ? `${kinds.reduce((sum, { length }) => sum + length, 0)} objects`
          : parts.length > 1
            ? countOf(parts)
            : parts[0].element.name}
        {kinds.length > 0 && <CommandButton id="delete" repeats={false} />}
      </h2>
      <div className="scroll form">
        {isMixed ? (
          kinds.map((kin) => (
            <div key={kin[0].element.name} className="subform kind" role="group" aria-label={countOf(kin)}>
              <h3>
                {countOf(kin)}
                <button
                  className="quiet faint"
                  onClick={() => selectElements(kin.map(({ element }) => element.key))}
                >
                  Select only these
                </button>
              </h3>
              <Form scene={scene} parts={kin} />
            </div>
          ))
        ) : (
          <KindForm scene={scene} parts={parts} />
        )}
        {kinds.length === 0 && <p className="empty">Select something on the table to edit it here.</p>}
      </div>
    </section>
  );
}
