import { join } from 'node:path';
import { z } from 'zod';
import { fileError, type Diagnostic } from '../../core/xml/diagnostic';
import { isWithin } from '../folders';
import type { Places } from '../places';
import { inspectStored, readStored, updateStored } from '../stored';
import type { FoundMod } from './reader';

/** The user's order of their mods, by id, and those that they turned off. A new mod is on, and comes last. */
export interface Arrangement {
  order: string[];
  disabled: string[];
}

const ids = z.array(z.string()).default([]);
const storedSchema = z.looseObject({ order: ids, disabled: ids });
const NONE: Arrangement = { order: [], disabled: [] };

/** One thing that the user does to the list. `to` counts among the other mods that can be found. */
export const changeSchema = z.object({
  id: z.string(),
  isEnabled: z.boolean().optional(),
  to: z.number().int().optional(),
});

export type ArrangementChange = z.infer<typeof changeSchema>;

function fileIn({ userData }: Places): string {
  return join(userData, 'mods.json');
}

/** A shipped mod that builds on another. The user has not asked for it, unless they named its folder. */
export function isAddOn({ shippedMods, extraMods }: Places, { location, manifest }: FoundMod): boolean {
  return isWithin(shippedMods, location) && manifest.requires.length > 0 && !extraMods.includes(location);
}

function idsOf(mods: readonly FoundMod[]): string[] {
  return mods.map(({ manifest }) => manifest.id);
}

/** Adds the mods that have no place yet. An add-on is off until the user turns it on. */
function withFound({ order, disabled }: Arrangement, places: Places, mods: readonly FoundMod[]): Arrangement {
  const unasked = idsOf(mods.filter((mod) => isAddOn(places, mod))).filter((id) => !order.includes(id));
  return {
    order: [...new Set([...order, ...idsOf(mods)])],
    disabled: [...new Set([...disabled, ...unasked])],
  };
}

/** The arrangement of the mods that can be found now. */
export function arrangementOf(places: Places, mods: readonly FoundMod[]): Arrangement {
  const found = idsOf(mods);
  const { order, disabled } = withFound(readStored(fileIn(places), storedSchema) ?? NONE, places, mods);
  const isFound = (id: string): boolean => found.includes(id);
  return { order: order.filter(isFound), disabled: disabled.filter(isFound) };
}

/** Says so when the stored arrangement cannot be read. */
export function arrangementFaults(places: Places): Diagnostic[] {
  const { fault } = inspectStored(fileIn(places), storedSchema);
  if (!fault) return [];
  const mend = 'mend the file, or arrange the mods again, which keeps a copy of it';
  return [
    fileError(
      'unreadable',
      fileIn(places),
      `all your mods are on, in the default order, because ${fault}`,
      mend,
    ),
  ];
}

/** The ids of the mods that are on, in order. One that was met only through its scenario lies over no other. */
export function enabledMods(places: Places, mods: readonly (FoundMod & { isVisited?: boolean })[]): string[] {
  const { order, disabled } = arrangementOf(
    places,
    mods.filter(({ isVisited }) => !isVisited),
  );
  return order.filter((id) => !disabled.includes(id));
}

/** A mod that cannot be found just now, as on a drive that is unplugged, keeps its place and stays disabled. */
async function update(
  places: Places,
  mods: readonly FoundMod[],
  change: (now: Arrangement) => Arrangement,
): Promise<void> {
  await updateStored(fileIn(places), storedSchema, (stored) => ({
    ...stored,
    ...change(withFound(stored ?? NONE, places, mods)),
  }));
}

function without(list: readonly string[], id: string): string[] {
  return list.filter((each) => each !== id);
}

/** Makes one change to what is stored now, which another window may have changed too. */
export function rearrange(
  places: Places,
  mods: readonly FoundMod[],
  { id, isEnabled, to }: ArrangementChange,
): Promise<void> {
  const moved = (order: string[], place: number): string[] => {
    const others = without(order, id);
    const next = others.filter((each) => idsOf(mods).includes(each)).at(Math.max(0, place));
    return others.toSpliced(next === undefined ? others.length : others.indexOf(next), 0, id);
  };
  return update(places, mods, ({ order, disabled }) => ({
    order: to === undefined ? order : moved(order, to),
    disabled: isEnabled === undefined ? disabled : without(disabled, id).concat(isEnabled ? [] : id),
  }));
}

/**
 * For a mod that has just been added or uninstalled: it is on and comes last, whenever it is found.
 * Nothing changes if `others`, the rest of the mods, has one with its id.
 */
export async function forgetMod(places: Places, others: readonly FoundMod[], id: string): Promise<void> {
  if (idsOf(others).includes(id)) return;
  await update(places, others, ({ order, disabled }) => ({
    order: without(order, id),
    disabled: without(disabled, id),
  }));
}
