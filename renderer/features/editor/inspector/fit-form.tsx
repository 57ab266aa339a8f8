import { Cog } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { definitionOf, idOf, type Catalog } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import type { Mount } from '../../../../core/content/definitions/fittings';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { pieceOf, type Armament } from '../../../../core/content/fits/armament';
import { armamentsFor, fitsOf } from '../../../../core/content/fits/choices';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { designKeyOf, isSwap, resolveUnit } from '../../../../core/scenario/resolve-unit';
import type { Part } from '../../../../core/scenario/view';
import { attributeOf } from '../../../../core/xml/tree';
import type { FieldOption } from '../../../ui/attribute-field';
import { IconButton } from '../../../ui/icon-button';
import { attempt } from '../../../ui/notices';
import { MANY_OPTIONS, useIsInUse } from '../../../ui/on-demand';
import { shared } from '../edits/attribute-edits';
import { armamentOn, setArmament, setFit } from '../edits/fit-edits';
import { refitUnits } from '../edits/refitting';
import type { Scene } from '../scene';
import { Folded } from './folded';

interface UnitsProps {
  scene: Scene;
  units: Part<Unit>[];
}

interface ChoiceProps {
  label: ReactNode;
  help: string;
  options: FieldOption[];
  /** Nothing when the units differ. It need not be among the options. */
  chosen: FieldOption | undefined;
  aside?: ReactNode;
  onChoose: (value: string) => void;
}

function Choice({ label, help, options, chosen, aside = <span />, onChoose }: ChoiceProps): ReactNode {
  const id = useId();
  const [isInUse, handlers] = useIsInUse();
  const shown =
    isInUse || options.length <= MANY_OPTIONS
      ? options
      : options.filter(({ value }) => value === chosen?.value);
  return (
    <div className="field" title={help}>
      <label htmlFor={id}>{label}</label>
      <select
        {...handlers}
        id={id}
        value={chosen?.value ?? '?'}
        onChange={({ target }) => onChoose(target.value)}
      >
        {!shown.some(({ value }) => value === chosen?.value) && (
          <option value={chosen?.value ?? '?'} disabled>
            {chosen?.label ?? 'mixed'}
          </option>
        )}
        {shown.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {aside}
    </div>
  );
}

function keysOf(units: readonly Part[]): Set<number> {
  return new Set(units.map(({ element }) => element.key));
}

/** The options that every list has. */
function common([first, ...rest]: FieldOption[][]): FieldOption[] {
  const others = rest.map((options) => new Set(options.map(({ value }) => value)));
  return first.filter(({ value }) => others.every((values) => values.has(value)));
}

/** The fits that all the units can take, each with what it costs. */
export function FitField({ scene: { view }, units }: UnitsProps): ReactNode {
  const { catalog } = view;
  const types = [...new Set(units.map(({ value }) => value.type))];
  const option = (type: string, name: string, fit?: string): FieldOption => {
    const cost = types.length === 1 ? resolveUnit(catalog, { type, fit })?.cost : undefined;
    return { value: fit ?? '', label: cost === undefined ? name : `${name} · ${cost}` };
  };
  const options = common(
    types.map((type) => [
      option(type, 'Stock'),
      ...fitsOf(catalog, type).map((entry) => option(type, displayName(entry.value ?? entry), entry.key)),
    ]),
  );
  const fit = shared(units, ({ value, element }) => value.fit || (attributeOf(element, 'fit')?.value ?? ''));
  const canRefit = types.length === 1 && definitionOf(catalog, 'ship', types[0]) !== undefined;
  return (
    <Choice
      label="fit"
      help="A loadout for its type, with its cost. Choosing one takes off what was swapped on its mounts."
      options={options}
      chosen={fit === undefined ? undefined : { value: fit, label: `${idOf(fit)} (does not apply)` }}
      aside={
        <IconButton
          label="Refit…"
          icon={Cog}
          disabled={!canRefit}
          onClick={() => attempt(() => refitUnits(units))}
        />
      }
      onChoose={(key) => setFit(keysOf(units), key || undefined)}
    />
  );
}

function valueOf({ turret, weapon }: Armament): string {
  return turret === undefined ? (weapon === undefined ? '' : `weapon ${weapon}`) : `turret ${turret}`;
}

function armamentNamed(value: string): Armament {
  const [space, key] = value.split(' ');
  return value ? { [space]: key } : {};
}

function optionsOn(catalog: Catalog, ship: UnitType, id: string): FieldOption[] {
  return armamentsFor(catalog, ship, id).map(({ armament, name, cost, stock }) => ({
    value: valueOf(armament),
    label: `${name} · ${cost}${stock ? ' (stock)' : ''}`,
  }));
}

/** `designs` has one unit of each design among them, and `ships` the stock ship of each. */
function MountRows({
  scene: { view },
  units,
  designs,
  ships,
}: UnitsProps & { designs: Unit[]; ships: UnitType[] }): ReactNode {
  const { catalog } = view;
  const isOnAll = ({ id }: Mount): boolean =>
    ships.every(({ mounts }) => mounts.some((each) => each.id === id));
  const mounts = ships[0].mounts.filter(isOnAll);
  if (mounts.length === 0) return <p className="faint">These have no mount in common.</p>;
  return mounts.map(({ id, size }) => {
    const value = shared(designs, (design) => valueOf(armamentOn(view, design, id)));
    const piece = value ? pieceOf(catalog, armamentNamed(value)) : undefined;
    return (
      <Choice
        key={id}
        label={id}
        help={size ? `A ${size} mount` : 'A mount that takes any size'}
        options={[
          ...common(ships.map((ship) => optionsOn(catalog, ship, id))),
          { value: '', label: 'Empty' },
        ]}
        chosen={value === undefined ? undefined : { value, label: piece ? displayName(piece) : value }}
        aside={<span className="faint">{size?.[0].toUpperCase()}</span>}
        onChoose={(chosen) => setArmament(keysOf(units), id, armamentNamed(chosen))}
      />
    );
  });
}

/** A row for each mount that some units share, and what they cost. */
export function LoadoutForm({ scene, units }: UnitsProps): ReactNode {
  const { catalog } = scene.view;
  const designs = new Map<string, Unit>();
  const ships = new Set<UnitType>();
  let points = 0;
  for (const { value } of units) {
    const [ship, type] = [definitionOf(catalog, 'ship', value.type), resolveUnit(catalog, value)];
    if (!ship || !type) return null;
    designs.set(designKeyOf(value), value);
    ships.add(ship);
    points += type.cost;
  }
  const upgrades =
    shared([...designs.values()], ({ fit = '' }) => definitionOf(catalog, 'fit', fit)?.upgrades) ?? [];
  const names = upgrades.map((key) =>
    displayName(definitionOf(catalog, 'upgrade', key) ?? { id: idOf(key) }),
  );
  if (names.length === 0 && [...ships].every(({ mounts }) => mounts.length === 0)) return null;
  return (
    <Folded title="Loadout" isSet={[...designs.values()].some(({ mounts }) => mounts.some(isSwap))}>
      <p className="faint" role="status">
        {units.length > 1 ? 'Together they cost' : 'It costs'} {Math.round(points * 100) / 100} points.
        {names.length > 0 && ` Upgrades: ${names.join(', ')}.`}
      </p>
      <MountRows scene={scene} units={units} designs={[...designs.values()]} ships={[...ships]} />
    </Folded>
  );
}
