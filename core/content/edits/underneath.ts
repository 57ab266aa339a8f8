import type { Subject } from '../checks/check';
import type { Definition } from '../definitions/kinds';
import type { Contribution } from '../layers/stacks';

/** One of a definition's layers: the `nth` of its patches in a file, or its version there. */
export interface LayerPlace {
  file: string;
  isPatch: boolean;
  nth: number;
}

export interface Underneath {
  /** What the layer extends or patches. */
  under?: Definition;
  /** The definition with all its patches. */
  final?: Definition;
}

/** Without a place, the layer is a mod's last patch, or a new one over all the others if it has none. */
export function underneathOf({ stack, node }: Subject, mod: string, place?: LayerPlace): Underneath {
  const isPatch = place?.isPatch ?? true;
  const layers = isPatch ? stack.patches : stack.versions;
  const layer: Contribution | undefined = place
    ? layers.filter(({ author }) => author.source.file === place.file).at(place.nth)
    : layers.findLast(({ author }) => author.mod === mod);
  const under = layer?.applied?.under;
  if (typeof under === 'object') return { under: under.node.value, final: node.value };
  return { under: isPatch ? node.value : undefined, final: node.value };
}
