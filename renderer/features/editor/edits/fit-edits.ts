/** Edits to what units are: their type, their fit and what stands on their mounts. Each is one step to undo. */
import { definitionOf, entriesIn, type Entry } from '../../../../core/content/catalog';
import { isEmpty, isSameArmament, type Armament } from '../../../../core/content/fits/armament';
import { serves } from '../../../../core/content/fits/designs';
import { setValues } from '../../../../core/scenario/editing/document';
import { bringIntoScope } from '../../../../core/scenario/editing/requirements';
import { mountElements, NO_SWAP, withoutSwaps } from '../../../../core/scenario/editing/swaps';
import type { Unit } from '../../../../core/scenario/elements/objects';
import {
  designKeyOf,
  fitUnit,
  isSwap,
  resolveUnit,
  type UnitDesign,
  type UnitMount,
} from '../../../../core/scenario/resolve-unit';
import { partsNamed, type Part, type ScenarioView } from '../../../../core/scenario/view';
import type { Values } from '../../../../core/xml/edit';
import type { XmlDocument, XmlElement } from '../../../../core/xml/tree';
import { edit, sceneNow } from '../store';
import { editInBulk } from './bulk';
import { fillSlots, type Slot } from './child-edits';

/** What stands on a unit's mount. */
export function armamentOn({ catalog }: ScenarioView, design: UnitDesign, id: string): Armament {
  const { turret, weapon } = resolveUnit(catalog, design)?.mounts.find((mount) => mount.id === id) ?? {};
  return { turret, weapon };
}

function editUnits(
  keys: ReadonlySet<number>,
  change: (view: ScenarioView, units: Part<Unit>[]) => XmlDocument,
): void {
  editInBulk('Editing', keys.size, () => {
    const { view } = sceneNow();
    const units = partsNamed(view, 'unit').filter(({ element }) => keys.has(element.key));
    if (units.length > 0) edit(change(view, units));
  });
}

function naming(view: ScenarioView, entry: Entry | undefined): { document: XmlDocument; name?: string } {
  return entry ? bringIntoScope(view, entry) : { document: view.document };
}

/** Units become exactly a fit, or the stock ship, so their own swaps go. */
export function setFit(keys: ReadonlySet<number>, fit: string | undefined): void {
  editUnits(keys, (view, units) => {
    const { document, name } = naming(view, entriesIn(view.catalog, 'fit').get(fit ?? ''));
    const fitted = setValues(document, new Map(units.map(({ element }) => [element.key, { fit: name }])));
    return withoutSwaps(
      fitted,
      units.flatMap((unit) => mountElements(unit, isSwap)),
    );
  });
}

/** A unit whose fit has this on the mount anyway needs no swap. */
export function setArmament(keys: ReadonlySet<number>, id: string, armament: Armament): void {
  editUnits(keys, (view, units) => {
    const space = armament.turret === undefined ? 'weapon' : 'turret';
    const entry = entriesIn(view.catalog, space).get(armament[space] ?? '');
    const hasAlready = ({ value: { type, fit } }: Part<Unit>): boolean =>
      isSameArmament(armamentOn(view, { type, fit }, id), armament);
    const [same, others] = [units.filter(hasAlready), units.filter((unit) => !hasAlready(unit))];
    const { document, name } = naming(view, others.length > 0 ? entry : undefined);
    const swapsOf = (unit: Part<Unit>): XmlElement[] =>
      mountElements(unit, (mount) => mount.id === id && isSwap(mount));
    const slot: Slot = {
      tag: 'mount',
      identity: { id },
      within: (unit) =>
        swapsOf(unit).length > 0 ? swapsOf(unit) : mountElements(unit, (mount) => mount.id === id),
    };
    const values = { ...NO_SWAP, ...(isEmpty(armament) ? { empty: true } : { [space]: name }) };
    return withoutSwaps(fillSlots(document, others, slot, values), same.flatMap(swapsOf));
  });
}

/** A fit or a swap that does not apply to the new type goes. */
export function setType(keys: ReadonlySet<number>, entry: Entry): void {
  editUnits(keys, (view, units) => {
    const { catalog } = view;
    const { document, name } = bringIntoScope(view, entry);
    const values = new Map<number, Values>();
    const spoiltByDesign = new Map<string, Set<string>>();
    const spoilt = units.flatMap((unit) => {
      const { value, element } = unit;
      const fit = definitionOf(catalog, 'fit', value.fit ?? '');
      const keepsFit = value.type === entry.key || (fit && serves(catalog, fit, entry.key));
      values.set(element.key, keepsFit ? { type: name } : { type: name, fit: undefined });
      if (!value.mounts.some(isSwap)) return [];
      const design = { type: entry.key, mounts: value.mounts };
      const ids =
        spoiltByDesign.get(designKeyOf(design)) ??
        new Set(fitUnit(catalog, design)?.faults.map(({ part }) => (part as UnitMount).id));
      spoiltByDesign.set(designKeyOf(design), ids);
      return mountElements(unit, (mount) => isSwap(mount) && ids.has(mount.id));
    });
    return withoutSwaps(setValues(document, values), spoilt);
  });
}
