import { join } from 'node:path';
import { z } from 'zod';
import { isWithin } from '../folders';
import type { Places } from '../places';
import { readStored } from '../stored';
import { writeText } from '../text-files';
import type { FoundMod } from './reader';

/** The user's order of their mods, by id, and those that they turned off. A new mod is on, and comes last. */
export const arrangementSchema = z.object({ order: z.array(z.string()), disabled: z.array(z.string()) });

export type Arrangement = z.infer<typeof arrangementSchema>;

function fileIn({ userData }: Places): string {
  return join(userData, 'mods.json');
}

/** A shipped mod that builds on another. The user has not asked for it, unless they named its folder. */
export function isAddOn({ shippedMods, extraMods }: Places, { location, manifest }: FoundMod): boolean {
  return isWithin(shippedMods, location) && manifest.requires.length > 0 && !extraMods.includes(location);
}

/** The arrangement of the mods that can be found now. An add-on is off until the user turns it on. */
export function arrangementOf(places: Places, mods: readonly FoundMod[]): Arrangement {
  const found = mods.map(({ manifest }) => manifest.id);
  const { order = [], disabled = [] } = readStored(fileIn(places), arrangementSchema) ?? {};
  const isFound = (id: string): boolean => found.includes(id);
  const unasked = mods
    .filter((mod) => isAddOn(places, mod) && !order.includes(mod.manifest.id))
    .map(({ manifest }) => manifest.id);
  return {
    order: [...new Set([...order, ...found])].filter(isFound),
    disabled: [...new Set([...disabled, ...unasked])].filter(isFound),
  };
}

/** The ids of the mods that are on, in order. One that was met only through its scenario lies over no other. */
export function enabledMods(places: Places, mods: readonly (FoundMod & { isVisited?: boolean })[]): string[] {
  const { order, disabled } = arrangementOf(
    places,
    mods.filter(({ isVisited }) => !isVisited),
  );
  return order.filter((id) => !disabled.includes(id));
}

/** A mod that cannot be found just now, as on a drive that is unplugged, stays disabled. */
export async function storeArrangement(places: Places, { order, disabled }: Arrangement): Promise<void> {
  const absent =
    readStored(fileIn(places), arrangementSchema)?.disabled.filter((id) => !order.includes(id)) ?? [];
  await writeText(
    fileIn(places),
    `${JSON.stringify({ order, disabled: [...absent, ...disabled] }, null, 2)}\n`,
  );
}
