import type { Diagnostic } from '../../xml/diagnostic';
import { specOf } from '../fields/spec';
import { isRelativeValue } from '../layers/change';
import type { Layer } from '../layers/layer';
import {
  cite,
  diagnose,
  fieldOf,
  setsOrUnsets,
  unpatched,
  walk,
  type Author,
  type Merged,
  type Spot,
} from '../layers/merged';
import { spotIn } from '../layers/stacks';
import type { SettledDefinition } from './check';

function conflict(loser: Spot, winner: Spot, what: string): Diagnostic[] {
  if (winner.layer.ignore?.includes('mod-conflict')) return [];
  const [first, second] = [loser.author.mod, winner.author.mod];
  const message = `${cite(loser)} and ${cite(winner)} both ${what}; ${second} wins`;
  const suggestion = `put the mods in the order that you want, or let ${second} require ${first}`;
  const problem = { severity: 'warning', code: 'mod-conflict', message, suggestion } as const;
  return [{ ...diagnose(winner, problem), between: [first, second] }];
}

/** Finds the values that two mods set, and the definitions that two replace, where neither requires the other. */
export function findConflicts({ entry, stack, node: top }: SettledDefinition): Diagnostic[] {
  if (stack.versions.length + stack.patches.length < 3) return [];
  const contributions = new Map([...stack.versions, ...stack.patches].map((each) => [each.author, each]));
  const requires = (a: Author, b: Author): boolean =>
    contributions.get(a)?.names.scope.tiers.some((tier) => tier.includes(b.mod)) === true;
  const areRivals = (a: Author, b: Author): boolean => !requires(a, b) && !requires(b, a);
  const diagnostics: Diagnostic[] = [];
  const titleOf = ({ tag, values }: Layer): string =>
    [`${entry.id}'s`, tag, values.id as string | undefined].join(' ').trim();

  /** The latest first. What a parent set is not in dispute: it belongs to another definition. */
  const layersOf = (node: Merged): Merged[] => {
    const layers: Merged[] = [];
    for (let each: Merged | undefined = node; each && contributions.has(each.author); each = each.under)
      layers.push(each);
    return layers;
  };

  /** The last layer to set a value outright wins. Relative values build on each other, and so lose nothing, but not in an upgrade. */
  const compareValues = (node: Merged): void => {
    const layers = layersOf(node);
    for (const { key, name, type } of layers.length > 1 ? specOf(node.schema).attributes.values() : []) {
      const setters = key === 'id' ? [] : layers.filter((each) => setsOrUnsets(each, key));
      const first = setters.findIndex(
        ({ layer }) => type.deferred ?? !(key in layer.values && isRelativeValue(layer.values[key])),
      );
      if (first < 0) continue;
      const winner = setters[first];
      const heard = new Set<string>();
      for (const loser of setters.slice(first + 1)) {
        const isItsLast = !heard.has(loser.author.mod);
        heard.add(loser.author.mod);
        if (!isItsLast || !areRivals(loser.author, winner.author)) continue;
        if (JSON.stringify(fieldOf(loser, key)) === JSON.stringify(fieldOf(winner, key))) continue;
        const what = `set ${name} of ${node === top ? entry.id : titleOf(node.layer)}`;
        diagnostics.push(...conflict({ ...loser, key }, { ...winner, key }, what));
      }
    }
  };
  walk(top, compareValues);

  /** A list without ids is replaced whole, so the last mod to write one wins. */
  const compareLists = (node: Merged): void => {
    for (const slot of specOf(node.schema).slots) {
      if (slot.count === 'one' || specOf(slot.schemas[0]).attributes.has('id')) continue;
      const firstIn = ({ layer }: Merged): Layer | undefined =>
        layer.children?.find(({ tag }) => specOf(node.schema).children.get(tag)?.slot === slot);
      const writers = layersOf(node).filter(firstIn);
      const spot = (writer: Merged): Spot => ({ layer: firstIn(writer) as Layer, author: writer.author });
      const list = (writer: Merged): string => JSON.stringify(fieldOf(writer, slot.key));
      const [winner] = writers;
      const what = `write the ${slot.key} of ${node === top ? entry.id : titleOf(node.layer)}`;
      for (const loser of writers) {
        const isItsLast = writers.find(({ author }) => author.mod === loser.author.mod) === loser;
        if (isItsLast && areRivals(loser.author, winner.author) && list(loser) !== list(winner))
          diagnostics.push(...conflict(spot(loser), spot(winner), what));
      }
    }
  };
  walk(top, compareLists);

  // One mod removes a child that another writes, before it or after it.
  const applied: Merged[] = [];
  const winner = unpatched(top);
  for (let node: Merged = top; node !== winner; node = node.under as Merged) applied.push(node);
  const lastWords = new Map<string, Spot>();
  for (const {
    layer: { children = [] },
    author,
  } of [winner, ...applied.reverse()]) {
    for (const layer of children) {
      const title = titleOf(layer);
      const before = lastWords.get(title);
      const spot = { layer, author, key: 'remove' };
      lastWords.set(title, spot);
      if (
        before &&
        !before.layer.controls?.remove !== !layer.controls?.remove &&
        areRivals(before.author, author)
      )
        diagnostics.push(...conflict(before, spot, `change ${title}, which one removes`));
    }
  }

  for (const version of stack.versions.slice(
    1,
    stack.versions.findIndex(({ author }) => author === winner.author) + 1,
  )) {
    if (!areRivals(version.author, winner.author)) continue;
    diagnostics.push(...conflict(spotIn(version), { ...winner, key: 'replaces' }, `replace ${entry.key}`));
  }
  return diagnostics;
}
