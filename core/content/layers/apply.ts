import type { Diagnostic } from '../../xml/diagnostic';
import { inspect } from '../checks/check';
import { SOUNDNESS_CHECKS } from '../checks/index';
import type { FactionType } from '../definitions/faction';
import type { Definition } from '../definitions/kinds';
import { lineageOf, type Lineage, type OwnClass } from '../definitions/ship-class';
import type { Applied, LayerBase, Lookup } from './applied';
import { isRelativeValue } from './change';
import { merge } from './merge';
import { diagnose, type Merged } from './merged';
import { spotIn, type Contribution } from './stacks';

/** Gives a class by its key, once that has been settled. */
export type Classes = (key: string) => OwnClass | undefined;

function lineageFor(value: Definition, classes: Classes): Lineage | undefined {
  return value.tag === 'ship' ? lineageOf(value.class, classes) : undefined;
}

/** Notes what a layer takes out of a roster. One that writes the roster whole starts afresh. */
function noteDropped({ value, layer, under }: Merged<Definition>): void {
  if (value.tag !== 'faction' || !under || !('roster' in layer.values)) return;
  const { roster, dropped = [] } = under.value as FactionType;
  const kept = new Set(value.roster);
  value.dropped = isRelativeValue(layer.values.roster)
    ? [...dropped, ...roster].filter((key) => !kept.has(key))
    : undefined;
}

function applyAnew(contribution: Contribution, under: LayerBase, classes: Classes): Applied {
  const { author, kind, names } = contribution;
  const { layer, isPatch, state } = author.parsedDefinition;
  const base = typeof under === 'object' ? under : undefined;
  const grounded =
    under !== 'lost' &&
    !base?.node.unreadableFields?.includes('extends') &&
    !layer.unreadableFields?.includes('extends');
  const diagnostics: Diagnostic[] = [];
  const lookups: Lookup[] = [];
  // A fleet keeps a name that means nothing, so that a player can be told which ship has gone and load the rest.
  const keepsNames = kind.space === 'fleet';
  const ofNames: Diagnostic[] = keepsNames ? [] : diagnostics;

  const node = merge(kind.schema, layer, base?.node, {
    author,
    grounded,
    report: (spot, problem) => diagnostics.push(diagnose(spot, problem)),
    resolve(declared, name, spot, orFit) {
      const space = orFit ? names.shipOrFit(name) : declared;
      const key = names.keyOf(space, name);
      lookups.push({ space, name, key, orFit });
      if (key === undefined) ofNames.push(...names.explain(space, name, spot));
      return key ?? (keepsNames ? name : undefined);
    },
  });
  noteDropped(node);
  const lineage = lineageFor(node.value, classes);
  if (node.value.tag === 'ship' && (lineage ?? node.value.lineage)) node.value.lineage = lineage;
  for (const key of lineage?.keys ?? []) lookups.push({ space: 'class', name: key, key });
  if (!grounded && !node.unreadableFields?.includes('extends'))
    node.unreadableFields = [...(node.unreadableFields ?? []), 'extends'];

  const abstract = layer.controls?.abstract ?? (isPatch && base?.abstract === true);
  const mayBeTemplate = abstract || layer.unreadableFields?.includes('abstract');
  for (const { spot, problem } of mayBeTemplate ? [] : inspect(node, SOUNDNESS_CHECKS)) {
    // A patch that spoils a sound definition is to blame, wherever the fault then shows.
    if (!isPatch || spot.author === author) diagnostics.push(diagnose(spot, problem));
    else if (base?.sound) diagnostics.push(diagnose(spotIn(contribution), problem));
  }
  const isMisnamed = !keepsNames && lookups.some(({ key }) => key === undefined);
  const faulty = state !== 'sound' || diagnostics.length > 0 || isMisnamed;
  return {
    node,
    abstract,
    sound: !faulty && grounded && base?.sound !== false,
    faulty,
    diagnostics: keepsNames ? [...diagnostics, ...ofNames] : diagnostics,
    lookups,
    under,
    entry: undefined,
  };
}

/**
 * Lays a parsed definition over what is underneath. The result is kept for as long as the parsed definition, what lies under
 * it and the meaning of its names stay the same.
 */
export function apply(contribution: Contribution, under: LayerBase, classes: Classes): Applied {
  const { names, applied: known } = contribution;
  const stillHolds = ({ space, name, key, orFit }: Lookup): boolean =>
    key !== undefined && names.keyOf(space, name) === key && (!orFit || names.shipOrFit(name) === space);
  const hasSameClass = (value: Definition): boolean =>
    value.tag !== 'ship' ||
    !value.lineage ||
    JSON.stringify(value.lineage) === JSON.stringify(lineageFor(value, classes));
  if (known?.under === under && known.lookups.every(stillHolds) && hasSameClass(known.node.value))
    return known;
  return (contribution.applied = applyAnew(contribution, under, classes));
}
