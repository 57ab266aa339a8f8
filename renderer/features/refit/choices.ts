/** What can go into a mount or an upgrade slot, and the fit that each choice would make. */
import { definitionOf, type Catalog } from '../../../core/content/catalog';
import { displayName, type Size } from '../../../core/content/definitions/common';
import type { Mount } from '../../../core/content/definitions/fittings';
import type { UnitType } from '../../../core/content/definitions/ship';
import { twinMount } from '../../../core/content/edits/mounts';
import {
  costOf,
  isEmpty,
  isSameArmament,
  pieceOf,
  weaponOf,
  type Armament,
} from '../../../core/content/fits/armament';
import { armamentsFor, upgradesFor, type ArmamentChoice } from '../../../core/content/fits/choices';
import { fitShip } from '../../../core/content/fits/loadout';
import { gunWith } from '../../../core/figures/fire';
import { gunTraits } from '../../../core/figures/traits';
import type { Gun } from '../../../core/sim/gun';
import { armamentOn, STOCK, withMounts, withUpgrade, type Draft } from './draft';
import { changesBetween } from './ratings';

/** A mount by its id, or an upgrade slot by its number. */
export type Slot = string | number;

export interface Choice {
  /** Empty for the choice of nothing. */
  key: string;
  name: string;
  description?: string;
  size?: Size;
  cost: number;
  isStock?: boolean;
  gun?: Gun;
  traits(draft: Draft): string[];
  applyTo(draft: Draft): Draft;
}

export function slotsOf(hull: UnitType, draft: Draft): Slot[] {
  const upgradeSlots = Math.max(hull.upgradeSlots, draft.upgrades.length);
  return [...hull.mounts.map(({ id }) => id), ...Array(upgradeSlots).keys()];
}

/** The key of what is in a slot, or nothing for an empty one. */
export function keyIn(hull: UnitType, draft: Draft, slot: Slot): string {
  if (typeof slot === 'number') return draft.upgrades.at(slot) ?? '';
  const { turret, weapon } = armamentOn(hull, draft, slot);
  return turret ?? weapon ?? '';
}

/** The mount across the keel, if it is of the same kind and size. */
export function twinOf({ mounts }: UnitType, id: Slot): Mount | undefined {
  const mount = mounts.find((each) => each.id === id);
  const twin = mount && twinMount(mounts, mount);
  return twin && twin.size === mount.size && !twin.turret === !mount.turret ? twin : undefined;
}

/** Whether its mod gives a part a size or a cost, as it does for one that players are meant to fit. */
function isRated(catalog: Catalog, armament: Armament): boolean {
  return [pieceOf(catalog, armament), weaponOf(catalog, armament)].some(
    (part) => (part?.size ?? part?.cost) !== undefined,
  );
}

/** A part without a size or a cost would fit anywhere for nothing, so it cannot replace one that has a price. */
function onOffer(catalog: Catalog, hull: UnitType, id: string): ArmamentChoice[] {
  const isPriced = costOf(catalog, armamentOn(hull, STOCK, id)) > 0;
  return armamentsFor(catalog, hull, id).filter(({ armament }) => !isPriced || isRated(catalog, armament));
}

export function mountChoices(catalog: Catalog, hull: UnitType, id: string, mirror: boolean): Choice[] {
  const twin = mirror ? twinOf(hull, id) : undefined;
  const offered = twin ? onOffer(catalog, hull, twin.id) : [];
  const putting = (armament: Armament) => (draft: Draft) => {
    const fitsTwin =
      twin && (isEmpty(armament) || offered.some((each) => isSameArmament(each.armament, armament)));
    const ids = fitsTwin ? [id, twin.id] : [id];
    return withMounts(
      hull,
      draft,
      ids.map((each) => ({ id: each, ...armament })),
    );
  };
  const armed = onOffer(catalog, hull, id).map(({ armament, entry, name, size, cost, stock }): Choice => {
    const gun = gunWith(catalog, armament);
    return {
      key: entry.key,
      name,
      description: entry.value?.description ?? gun?.weapon.description,
      size,
      cost,
      isStock: stock,
      gun,
      traits: () => (gun ? gunTraits(catalog, gun) : []),
      applyTo: putting(armament),
    };
  });
  return [...armed, { key: '', name: 'Empty', cost: 0, traits: () => [], applyTo: putting({}) }];
}

/** An upgrade that is in another slot is left out, since a ship takes each once. */
export function upgradeChoices(
  catalog: Catalog,
  hull: UnitType,
  taken: readonly string[],
  slot: number,
): Choice[] {
  const upgrades = upgradesFor(catalog, hull)
    .filter(({ key }) => [-1, slot].includes(taken.indexOf(key)))
    .map(({ key, id }): Choice => {
      const upgrade = definitionOf(catalog, 'upgrade', key);
      const fitted = (draft: Draft, put?: string): UnitType =>
        fitShip(catalog, hull, withUpgrade(draft, slot, put)).type;
      return {
        key,
        name: displayName(upgrade ?? { id }),
        description: upgrade?.description,
        cost: upgrade?.cost ?? 0,
        traits: (draft) => changesBetween(catalog, fitted(draft), fitted(draft, key)),
        applyTo: (draft) => withUpgrade(draft, slot, key),
      };
    });
  return [
    { key: '', name: 'Empty', cost: 0, traits: () => [], applyTo: (draft) => withUpgrade(draft, slot) },
    ...upgrades,
  ];
}
