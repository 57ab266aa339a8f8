/** Working out the least changes to some mods' files that give ships and fits new costs. */
import { withPatch } from '../../content/authoring/insert';
import { entriesIn, type Catalog } from '../../content/catalog';
import type { SettledDefinition } from '../../content/checks/check';
import { setDefinitionValues } from '../../content/edits/attributes';
import { editedDefinitionOf } from '../../content/edits/subject';
import { designOf } from '../../content/fits/designs';
import { setsOrUnsets, type Merged } from '../../content/layers/merged';
import type { Linked } from '../../content/link';
import type { ModFile } from '../../content/mod-file';
import { scopeOf } from '../../content/scope';
import { resolveUnit } from '../../scenario/resolve-unit';
import { fullMessage, isError } from '../../xml/diagnostic';
import { changeElements, newDocument, newElement } from '../../xml/edit';
import { parseXml } from '../../xml/parse';
import { printXml, type XmlDocument, type XmlElement } from '../../xml/tree';
import { BadStudy } from '../study';

/** A patch that gives one definition a cost. It must load after `mods`. */
export interface CostPatch {
  tag: string;
  key: string;
  cost: number;
  mods: string[];
}

export interface CostChange {
  key: string;
  from: number;
  to: number;
}

export interface CostEdits {
  /** The new text of each file that changes. */
  texts: Map<string, string>;
  /** For the definitions whose cost is set in a mod that cannot be changed. */
  patches: CostPatch[];
  changed: CostChange[];
  /** The costs that were not asked for and move too, because they follow one that was. */
  followed: CostChange[];
}

export interface CostSources {
  /** Links the mods with other texts for some files, and with some patches over them all. */
  link: (texts: ReadonlyMap<string, string>, patches: readonly CostPatch[]) => Linked;
  isEditable: (mod: string) => boolean;
}

function costsIn(catalog: Catalog): Map<string, number> {
  return new Map(
    [...entriesIn(catalog, 'ship').keys(), ...entriesIn(catalog, 'fit').keys()].flatMap((key) => {
      const design = designOf(catalog, key);
      const type = design && resolveUnit(catalog, design);
      return type ? [[key, type.cost]] : [];
    }),
  );
}

const elementOf = ({ tag, key, cost }: CostPatch): XmlElement => newElement(tag, { id: key, cost });

/** The text of a file of patches with some more. */
export function withPatches(file: string, text: string, patches: readonly CostPatch[]): string {
  return patches.reduce((before, patch) => withPatch(file, before, elementOf(patch)), text);
}

export function patchText(patches: readonly CostPatch[]): string {
  return printXml(newDocument('', newElement('patch', {}, patches.map(elementOf))));
}

/** The last patch first, then the definition, then whatever it extends. */
function layersOf({ node }: SettledDefinition): Merged[] {
  const layers = [];
  for (let layer: Merged | undefined = node; layer; layer = layer.under) layers.push(layer);
  return layers;
}

/** Those of its layers that are not inherited. */
function ownLayersOf(subject: SettledDefinition): Merged[] {
  const layers = layersOf(subject);
  return layers.slice(0, 1 + layers.findIndex(({ author }) => !author.parsedDefinition.isPatch));
}

/**
 * The cost goes to the last mod that has a say on the definition and can be changed, because that mod's changes were
 * priced too. There it goes where the cost is set, if it is. It cannot go under a layer that sets the cost.
 */
function layerFor(subject: SettledDefinition, isEditable: CostSources['isEditable']): Merged | undefined {
  const own = ownLayersOf(subject);
  const setter = own.find((layer) => setsOrUnsets(layer, 'cost'));
  const last = own.slice(0, setter && own.indexOf(setter) + 1).find(({ author }) => isEditable(author.mod));
  return setter && setter.author.mod === last?.author.mod ? setter : last;
}

/** More than any ship has ancestors. */
const FITS_TURN = 1e6;

function turnOf(subject: SettledDefinition): number {
  const generations = layersOf(subject).filter(({ author }) => !author.parsedDefinition.isPatch).length;
  return generations + (subject.node.value.tag === 'fit' ? FITS_TURN : 0);
}

function withCosts(catalog: Catalog, text: string, costs: readonly [Merged, number][]): string {
  const byOffset = new Map(costs.map((each) => [each[0].layer.at, each]));
  const document = parseXml('', text).document as XmlDocument;
  return printXml(
    changeElements(document, (element) => {
      const found = byOffset.get(element.offset ?? -1);
      if (!found) return element;
      const [{ under, author }, cost] = found;
      const subject = editedDefinitionOf(element, under?.value, catalog, scopeOf(catalog, author.mod));
      return setDefinitionValues(subject, element, [], { cost });
    }),
  );
}

/** A cost may rest on another, so the definitions are changed in turns: each after whatever it extends or fits. */
export function costEditsFor(
  costs: ReadonlyMap<string, number>,
  { link, isEditable }: CostSources,
): CostEdits {
  const texts = new Map<string, string>();
  const patches: CostPatch[] = [];
  const relink = (): Linked => link(texts, patches);
  let linked = relink();
  const subjectOf = (key: string): SettledDefinition =>
    (linked.subjectOf('ship', key) ?? linked.subjectOf('fit', key)) as SettledDefinition;
  const before = costsIn(linked.catalog);
  const turns = new Map([...costs.keys()].map((key) => [key, turnOf(subjectOf(key))]));

  for (const turn of [...new Set(turns.values())].sort((a, b) => a - b)) {
    const now = costsIn(linked.catalog);
    const byFile = new Map<ModFile, [Merged, number][]>();
    for (const [key, cost] of costs) {
      if (turns.get(key) !== turn || now.get(key) === cost) continue;
      const subject = subjectOf(key);
      const layer = layerFor(subject, isEditable);
      if (layer) byFile.set(layer.author.source, [...(byFile.get(layer.author.source) ?? []), [layer, cost]]);
      else {
        const mods = [key.split(':')[0], ...ownLayersOf(subject).map(({ author }) => author.mod)];
        patches.push({ tag: subject.node.value.tag, key, cost, mods: [...new Set(mods)] });
      }
    }
    for (const [{ file, text }, layers] of byFile) texts.set(file, withCosts(linked.catalog, text, layers));
    linked = relink();
    const fault = linked.diagnostics.find(isError);
    if (fault)
      throw new BadStudy(
        `nothing is written, because the new costs would cause an error in ${fault.file}: ${fullMessage(fault)}`,
      );
  }

  const moved = [...costsIn(linked.catalog)].flatMap(([key, to]) => {
    const from = before.get(key) ?? to;
    return from === to ? [] : { key, from, to };
  });
  const isAsked = ({ key, to }: CostChange): boolean => costs.get(key) === to;
  return { texts, patches, changed: moved.filter(isAsked), followed: moved.filter((each) => !isAsked(each)) };
}

export function describeChanges({ changed, followed }: Pick<CostEdits, 'changed' | 'followed'>): string[] {
  return [
    ...changed.map(({ key, from, to }) => `${key}: from ${from} to ${to}`),
    ...followed.map(({ key, from, to }) => `${key}: from ${from} to ${to}, because its cost follows another`),
  ];
}
