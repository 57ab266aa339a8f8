import { isLogicTag } from '../../../../core/scenario/editing/logic-parts';
import { attributeOf, type XmlElement } from '../../../../core/xml/tree';
import type { Version } from '../store';

/** Steps of the history are named from what they changed, and only when one is shown. */

const POSE = ['x', 'y', 'heading'];

function subjectOf(elements: readonly XmlElement[]): string {
  const [first] = elements;
  if (elements.length > 1)
    return `${elements.length} ${elements.every(({ name }) => name === first.name) ? first.name : 'object'}s`;
  return (attributeOf(first, 'id') ?? attributeOf(first, 'type'))?.value ?? `the ${first.name}`;
}

/** The names of the attributes or children that are in only one of two versions of an element. */
function differing<Node extends { name: string }>(before: readonly Node[], after: readonly Node[]): string[] {
  const only = (some: readonly Node[], others: readonly Node[]): Node[] =>
    some.filter((node) => !others.includes(node));
  return before === after ? [] : [...only(before, after), ...only(after, before)].map(({ name }) => name);
}

function changesIn(old: XmlElement, now: XmlElement): string[] {
  return [...differing(old.attributes, now.attributes), ...differing(old.children, now.children)];
}

function wordsFor(names: Iterable<string>): string {
  return [...new Set(names)].join(', ').replaceAll('-', ' ');
}

/** Names a step that left every element of the root in its place. Each pair is one before and after. */
function describeChanges(pairs: readonly (readonly [XmlElement, XmlElement])[]): string {
  for (const pair of pairs) {
    const [old, id] = pair.map((element) => attributeOf(element, 'id')?.value);
    if (old && id && old !== id) return `Rename ${old} to ${id}`;
  }
  const things = pairs.filter(([{ name }]) => !isLogicTag(name));
  const logic = pairs.filter(([{ name }]) => isLogicTag(name)).map(([, now]) => now);
  const names = things.flatMap(([old, now]) => changesIn(old, now));
  // A unit is given an id when a trigger comes to name it.
  if (logic.length > 0 && names.every((name) => name === 'id')) return `Edit ${subjectOf(logic)}`;
  const subject = subjectOf(things.map(([, now]) => now));
  if (names.every((name) => POSE.includes(name)))
    return `${names.includes('heading') ? 'Rotate' : 'Move'} ${subject}`;
  return `Edit ${subject}: ${wordsFor(names)}`;
}

function describe(before: XmlElement, after: XmlElement): string {
  const left = new Map(before.children.map((child) => [child.key, child]));
  const added: XmlElement[] = [];
  const pairs: [XmlElement, XmlElement][] = [];
  for (const child of after.children) {
    const old = left.get(child.key);
    left.delete(child.key);
    if (!old) added.push(child);
    else if (changesIn(old, child).length > 0 || (isLogicTag(child.name) && old.children !== child.children))
      pairs.push([old, child]);
  }
  const changed = pairs.map(([, now]) => now);
  const removed = [...left.values()];
  const settings = differing(before.attributes, after.attributes);
  if (
    [...added, ...removed].some(({ name }) => name === 'relation') &&
    removed.every(({ name }) => name === 'relation')
  )
    return 'Change relations';
  // What has come to the root or left it may only have been moved out of a spawn or a mission, or into one.
  const holds = (parents: readonly XmlElement[], key: number): boolean =>
    parents.some((parent) => parent.key === key || holds(parent.children, key));
  const sources = added.length > 0 ? before.children.filter((child) => holds([child], added[0].key)) : [];
  if (sources.length > 0) return `Move ${subjectOf(added)} out of ${subjectOf(sources)}`;
  const isPutIn = removed.length > 0 && holds(changed, removed[0].key);
  if (isPutIn) return `Move ${subjectOf(removed)} into ${subjectOf(changed)}`;
  const things = added.filter(({ name }) => name !== 'requires');
  if (things.length > 0) return `Add ${subjectOf(things)}`;
  if (removed.length > 0) return `Delete ${subjectOf(removed)}`;
  if (settings.length > 0) return `Edit the scenario: ${wordsFor(settings)}`;
  const isReordered = after.children.some((child, index) => child.key !== before.children.at(index)?.key);
  if (added.length === 0 && isReordered) return 'Reorder triggers';
  if (changed.length === 0) return added.length > 0 ? 'Require a mod' : 'Edit the scenario';
  return describeChanges(pairs);
}

const known = new WeakMap<Version, { before: Version; label: string }>();

/** What was done to one document to make the next, such as `Move 3 units`. */
export function stepLabel(before: Version, after: Version): string {
  if (before.reload !== after.reload) return 'Load the changed file';
  let step = known.get(after);
  if (step?.before !== before)
    known.set(after, (step = { before, label: describe(before.root, after.root) }));
  return step.label;
}
