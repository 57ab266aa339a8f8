import { isLogicTag } from '../../core/scenario/logic-parts';
import { attributeOf, type XmlDocument, type XmlElement } from '../../core/xml/tree';

/** Steps of the history are named from what they changed, and only when one is shown. */

const POSE = ['x', 'y', 'heading'];

function subjectOf(elements: readonly XmlElement[]): string {
  const [first] = elements;
  if (elements.length > 1)
    return `${elements.length} ${elements.every(({ name }) => name === first.name) ? first.name : 'object'}s`;
  return (attributeOf(first, 'id') ?? attributeOf(first, 'type'))?.value ?? `a ${first.name}`;
}

/** The names of the attributes or children that are in only one of two versions of an element. */
function differing<Node extends { name: string }>(before: readonly Node[], after: readonly Node[]): string[] {
  const only = (some: readonly Node[], others: readonly Node[]): Node[] =>
    some.filter((node) => !others.includes(node));
  return before === after ? [] : [...only(before, after), ...only(after, before)].map(({ name }) => name);
}

function wordsFor(names: Iterable<string>): string {
  return [...new Set(names)].join(', ').replaceAll('-', ' ');
}

function describe({ root: before }: XmlDocument, { root: after }: XmlDocument): string {
  const left = new Map(before.children.map((child) => [child.key, child]));
  const added: XmlElement[] = [];
  const changed: XmlElement[] = [];
  const names = new Set<string>();
  for (const child of after.children) {
    const old = left.get(child.key);
    left.delete(child.key);
    if (!old) added.push(child);
    else if (old !== child) {
      const own = [
        ...differing(old.attributes, child.attributes),
        ...differing(old.children, child.children),
      ];
      if (own.length > 0 || (isLogicTag(child.name) && old.children !== child.children)) changed.push(child);
      for (const name of own) names.add(name);
    }
  }
  const removed = [...left.values()];
  const settings = differing(before.attributes, after.attributes);
  // An edit sets one attribute of the root at a time. Reading the file makes them all afresh.
  if (new Set(settings).size > 1) return 'Load the changed file';
  if (
    [...added, ...removed].some(({ name }) => name === 'relation') &&
    removed.every(({ name }) => name === 'relation')
  )
    return 'Change relations';
  // What has come to the root or left it may only have been moved out of a spawn or a mission, or into one.
  const holds = (parents: readonly XmlElement[], key: number): boolean =>
    parents.some((parent) => parent.key === key || holds(parent.children, key));
  if (added.length > 0 && holds(before.children, added[0].key)) return `Move ${subjectOf(added)} out`;
  const isPutIn = removed.length > 0 && holds(changed, removed[0].key);
  if (isPutIn) return `Move ${subjectOf(removed)} into ${subjectOf(changed)}`;
  const things = added.filter(({ name }) => name !== 'requires');
  if (things.length > 0) return `Add ${subjectOf(things)}`;
  if (removed.length > 0) return `Delete ${subjectOf(removed)}`;
  if (settings.length > 0) return `Set ${wordsFor(settings)}`;
  const isReordered = after.children.some((child, index) => child.key !== before.children.at(index)?.key);
  if (added.length === 0 && isReordered) return 'Reorder triggers';
  if (changed.length === 0) return added.length > 0 ? 'Require a mod' : 'Edit the scenario';
  const subject = subjectOf(changed);
  if (changed.every(({ name }) => isLogicTag(name))) return `Edit ${subject}`;
  if ([...names].every((name) => POSE.includes(name)))
    return `${names.has('heading') ? 'Rotate' : 'Move'} ${subject}`;
  return `Set ${wordsFor(names)} of ${subject}`;
}

const known = new WeakMap<XmlDocument, { before: XmlDocument; label: string }>();

/** What was done to one document to make the next, such as `Move 3 units`. */
export function stepLabel(before: XmlDocument, after: XmlDocument): string {
  let step = known.get(after);
  if (step?.before !== before) known.set(after, (step = { before, label: describe(before, after) }));
  return step.label;
}
