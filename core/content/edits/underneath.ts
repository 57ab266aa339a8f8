import type { SettledDefinition } from '../checks/check';
import type { Definition } from '../definitions/kinds';
import type { Contribution, Stack } from '../layers/stacks';

/** One of a definition's layers: the `nth` of its patches in a file, or its version there. */
export interface LayerPlace {
  file: string;
  isPatch: boolean;
  nth: number;
}

export interface Underneath {
  /** What the layer extends or patches. */
  under?: Definition;
  /** Absent for a patch that is yet to be written. */
  place?: LayerPlace;
  /** The mods whose patches come after the layer. */
  laterMods: string[];
}

/** A mod's last word on a definition: its last patch, or else its replacement if that is the version in use. */
function lastPlaceOf({ patches, versions }: Stack, mod: string): LayerPlace | undefined {
  const layer = [...versions.slice(-1), ...patches].findLast(({ author }) => author.mod === mod);
  if (!layer) return undefined;
  const isPatch = patches.includes(layer);
  const { file } = layer.author.source;
  return { file, isPatch, nth: inFile(isPatch ? patches : versions, file).indexOf(layer) };
}

function inFile(layers: readonly Contribution[], file: string): Contribution[] {
  return layers.filter(({ author }) => author.source.file === file);
}

/** Without a place, the layer is the mod's last, or a new patch over all the others if it has none. */
export function underneathOf(
  { stack, node }: SettledDefinition,
  mod: string,
  place = lastPlaceOf(stack, mod),
): Underneath {
  const { patches, versions } = stack;
  const isPatch = place?.isPatch ?? true;
  const layer = place && inFile(isPatch ? patches : versions, place.file).at(place.nth);
  const later = layer ? patches.slice(patches.indexOf(layer) + 1) : [];
  const under = layer?.applied?.under;
  return {
    under: typeof under === 'object' ? under.node.value : isPatch ? node.value : undefined,
    place,
    laterMods: [...new Set(later.map(({ author }) => author.mod))],
  };
}
