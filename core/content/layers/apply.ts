import type { Diagnostic } from '../../xml/diagnostic';
import type { Entry } from '../catalog';
import { inspect } from '../checks/check';
import { SOUNDNESS_CHECKS } from '../checks/index';
import type { Definition } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import { merge } from './merge';
import { diagnose, type Merged } from './merged';
import { spotIn, type Contribution } from './stacks';

/** A definition so far. */
export interface Built {
  node: Merged<Definition>;
  abstract: boolean;
  /** Whether neither it nor anything under it has an error. */
  sound: boolean;
}

export interface Lookup {
  space: Space | 'asset';
  name: string;
  key: string | undefined;
}

export interface Applied extends Built {
  /** Whether this draft itself has an error. */
  faulty: boolean;
  diagnostics: Diagnostic[];
  /** The names that it resolved. */
  lookups: Lookup[];
  under: LayerBase;
  /** For the catalog, once it has proved to be the last layer. */
  entry: Entry | undefined;
}

/** What a draft lies on. `lost` is a parent or a target that should be there and is not. */
export type LayerBase = Built | 'nothing' | 'lost';

function applyAnew(contribution: Contribution, under: LayerBase): Applied {
  const { author, kind, names } = contribution;
  const { layer, isPatch, state } = author.parsedDefinition;
  const base = typeof under === 'object' ? under : undefined;
  const grounded =
    under !== 'lost' &&
    !base?.node.unreadableFields?.includes('extends') &&
    !layer.unreadableFields?.includes('extends');
  const diagnostics: Diagnostic[] = [];
  const lookups: Lookup[] = [];

  const node = merge(kind.schema, layer, base?.node, {
    author,
    grounded,
    report: (spot, problem) => diagnostics.push(diagnose(spot, problem)),
    resolve(space, name, spot) {
      const key = names.keyOf(space, name);
      lookups.push({ space, name, key });
      if (key === undefined) diagnostics.push(...names.explain(space, name, spot));
      return key;
    },
  });
  if (!grounded && !node.unreadableFields?.includes('extends'))
    node.unreadableFields = [...(node.unreadableFields ?? []), 'extends'];

  const abstract = layer.controls?.abstract ?? (isPatch && base?.abstract === true);
  const mayBeTemplate = abstract || layer.unreadableFields?.includes('abstract');
  for (const { spot, problem } of mayBeTemplate ? [] : inspect(node, SOUNDNESS_CHECKS)) {
    // A patch that spoils a sound definition is to blame, wherever the fault then shows.
    if (!isPatch || spot.author === author) diagnostics.push(diagnose(spot, problem));
    else if (base?.sound) diagnostics.push(diagnose(spotIn(contribution), problem));
  }
  const faulty = state !== 'sound' || diagnostics.length > 0 || lookups.some(({ key }) => key === undefined);
  return {
    node,
    abstract,
    sound: !faulty && grounded && base?.sound !== false,
    faulty,
    diagnostics,
    lookups,
    under,
    entry: undefined,
  };
}

/**
 * Lays a draft over what is underneath. The result is kept for as long as the draft, what lies under
 * it and the meaning of its names stay the same.
 */
export function apply(contribution: Contribution, under: LayerBase): Applied {
  const { names, applied: known } = contribution;
  const stillHolds = ({ space, name, key }: Lookup): boolean =>
    key !== undefined && names.keyOf(space, name) === key;
  if (known?.under === under && known.lookups.every(stillHolds)) return known;
  return (contribution.applied = applyAnew(contribution, under));
}
