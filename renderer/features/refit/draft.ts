/** A fit as it is being changed. It holds only what differs from the stock ship, as a `<fit>` does. */
import type { Catalog } from '../../../core/content/catalog';
import type { Fit } from '../../../core/content/definitions/fit';
import { tactics as tacticsSchema, type UnitType } from '../../../core/content/definitions/ship';
import { specOf } from '../../../core/content/fields/spec';
import { isSameArmament, type Armament } from '../../../core/content/fits/armament';
import { fitShip } from '../../../core/content/fits/loadout';
import type { Swap } from '../../../core/content/fits/swaps';
import { newElement, printAlone, type Values } from '../../../core/xml/edit';
import type { XmlElement } from '../../../core/xml/tree';

type Tactics = Partial<Omit<UnitType['tactics'], 'tag'>>;

export interface Draft {
  mounts: readonly Swap[];
  upgrades: readonly string[];
  tactics: Tactics;
  /** In place of the sum, as pricing has set it. */
  cost?: number;
}

export const STOCK: Draft = { mounts: [], upgrades: [], tactics: {} };

/** The attributes of `<tactics>` that something gives a value. */
function givenIn(tactics: Partial<Record<keyof Tactics, unknown>>): { name: string; key: keyof Tactics }[] {
  return [...specOf(tacticsSchema).attributes.values()]
    .map(({ name, key }) => ({ name, key: key as keyof Tactics }))
    .filter(({ key }) => tactics[key] !== undefined);
}

export function armamentOn(hull: UnitType, draft: Draft, id: string): Armament {
  const isIt = (mount: { id: string }): boolean => mount.id === id;
  const { turret, weapon } = draft.mounts.find(isIt) ?? hull.mounts.find(isIt) ?? {};
  return { turret, weapon };
}

/** In the hull's order, and without what is as on the stock ship, so that equal fits are written alike. */
function tidied(hull: UnitType, draft: Draft, swaps: Draft['mounts'] = []): Draft {
  const swapped = new Map([...draft.mounts, ...swaps].map((mount) => [mount.id, mount]));
  const mounts = hull.mounts.flatMap((stock) => {
    const { id, turret, weapon } = swapped.get(stock.id) ?? stock;
    return isSameArmament(stock, { turret, weapon }) ? [] : { id, turret, weapon };
  });
  return { ...draft, mounts };
}

/** A relative value, and the cost of a fit that the hull inherits, become what they are on this hull. */
export function draftOf(catalog: Catalog, hull: UnitType, fit?: Fit): Draft {
  if (!fit) return STOCK;
  const { type } = fitShip(catalog, hull, fit);
  const tactics = Object.fromEntries(givenIn(fit.tactics).map(({ key }) => [key, type.tactics[key]]));
  const cost = fit.cost === undefined ? undefined : type.cost;
  return tidied(hull, { mounts: fit.mounts, upgrades: fit.upgrades, tactics, cost });
}

/** A cost that was set for a fit holds only for those very parts. */
function repriced(old: Draft, next: Draft): Draft {
  return isSameDraft(old, next) ? old : { ...next, cost: undefined };
}

export function withMounts(hull: UnitType, draft: Draft, swaps: Draft['mounts']): Draft {
  return repriced(draft, tidied(hull, draft, swaps));
}

/** Slots fill from the first, so emptying one moves the later upgrades up. */
export function withUpgrade(draft: Draft, slot: number, key?: string): Draft {
  return repriced(draft, { ...draft, upgrades: draft.upgrades.toSpliced(slot, 1, ...(key ? [key] : [])) });
}

export function withRange(draft: Draft, range?: number): Draft {
  return { ...draft, tactics: { ...draft.tactics, range } };
}

function tacticsOf({ tactics }: Draft): XmlElement[] {
  const written = givenIn(tactics).map(({ name, key }) => [name, [tactics[key]].flat().join(' ')] as const);
  return written.length > 0 ? [newElement('tactics', Object.fromEntries(written))] : [];
}

/** `identity` gives its name and its ship. */
export function fitElement(draft: Draft, identity: Values = {}): XmlElement {
  const upgrades = draft.upgrades.join(' ') || undefined;
  return newElement('fit', { ...identity, upgrades, cost: draft.cost }, [
    ...draft.mounts.map(({ id, turret, weapon }) => newElement('mount', { id, turret, weapon })),
    ...tacticsOf(draft),
  ]);
}

/** Whether two make the same ship. The cost follows from the rest. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const text = (draft: Draft): string => printAlone(fitElement({ ...draft, cost: undefined }));
  return a === b || text(a) === text(b);
}
