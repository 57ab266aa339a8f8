import {
  changeElements,
  insertChildren,
  lastLineOf,
  lineBeside,
  newElement,
  withContent,
  withValues,
} from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import type { ElementSchema, Tagged } from '../fields/declare';
import { specOf, type AttributeSpec, type ChildSpec } from '../fields/spec';
import {
  childPart,
  childrenIn,
  declarationOf,
  fieldIn,
  isSame,
  wholeDefinition,
  spell,
  elementsInSlot,
  type DefinitionPart,
  type Path,
  type EditedDefinition,
} from './parts';

/** A part that has an element. `line` is the line end and indentation of that, and `step` one more level. */
export interface WrittenPart extends DefinitionPart {
  element: XmlElement;
  line: string;
  step: string;
}

/** Gives the part's new element, or null to take it out. */
export type Rewrite = (part: WrittenPart) => XmlElement | null;

/** Puts a new child, which has none of its own, after the last of its kind, or else where the declaration has its kind. */
export function withChild(parent: WrittenPart, child: XmlElement): XmlElement {
  const { element, schema, line, step } = parent;
  const { slots, children } = specOf(schema);
  const rankOf = ({ name }: XmlElement): number => slots.indexOf(children.get(name)?.slot as ChildSpec);
  const ranks = element.children.map(rankOf);
  const rank = rankOf(child);
  const index =
    1 + (ranks.includes(rank) ? ranks.lastIndexOf(rank) : ranks.findLastIndex((each) => each < rank));

  const lead = element.children.length > 0 ? lineBeside(element, index) : line + step;
  if (lead === undefined) return { ...element, children: element.children.toSpliced(index, 0, child) };
  return insertChildren(element, index, [{ ...child, lead }], (text) => (text.trim() ? text : line));
}

/** An element that loses its last child, and holds no comment, closes itself. */
export function withoutChildren(parent: XmlElement, gone: readonly XmlElement[]): XmlElement {
  const document = { file: '', root: parent, epilog: '' };
  const { root } = changeElements(document, (each) => (gone.includes(each) ? null : each));
  if (root === parent || root.children.length > 0 || root.tail.trim()) return root;
  return { ...root, openEnd: root.openEnd.replace('>', '/>'), tail: '', close: '' };
}

/** Writes a child that has none of its own: into a new element, or as far as it differs into the one it had. */
export function withFields(
  subject: EditedDefinition,
  parent: ElementSchema,
  child: Tagged,
  old?: { value: Tagged; element: XmlElement },
): XmlElement {
  const { attributes, content } = specOf(declarationOf(parent, child.tag).schema);
  const differs = ({ key, fallback }: AttributeSpec): boolean =>
    !isSame(fieldIn(child, key), old ? fieldIn(old.value, key) : fallback);
  const values = [...attributes.values()].filter(differs).map((each) => {
    const value = fieldIn(child, each.key);
    return [each.name, isSame(value, each.fallback) ? undefined : spell(subject, each, value)] as const;
  });
  const element = withValues(old?.element ?? newElement(child.tag), Object.fromEntries(values));
  return content && differs(content) ? withContent(element, fieldIn(child, content.key) as string) : element;
}

/** A list without ids can only be replaced whole, so the inherited one is written out before it changes. */
export function withOwnList(subject: EditedDefinition, parent: WrittenPart, slot: ChildSpec): XmlElement {
  if (elementsInSlot(parent, slot).length > 0) return parent.element;
  return childrenIn(parent.under, slot).reduce(
    (element, child) => withChild({ ...parent, element }, withFields(subject, parent.schema, child)),
    parent.element,
  );
}

/** Whether an element only names a child that would be there without it. */
function saysNothing({ attributes, children, tail }: XmlElement, { under, path }: DefinitionPart): boolean {
  const { id, index } = path[path.length - 1];
  const isThere = index === undefined && (under !== undefined || id === undefined);
  return isThere && children.length === 0 && !tail.trim() && attributes.every(({ name }) => name === 'id');
}

function descend(
  subject: EditedDefinition,
  parent: WrittenPart,
  path: Path,
  rewrite: Rewrite,
): XmlElement | null {
  if (path.length === 0) return rewrite(parent);
  const [step, ...rest] = path;
  let { element } = parent;
  if (step.index !== undefined)
    element = withOwnList(subject, parent, declarationOf(parent.schema, step.tag).slot);
  else if (!childPart(parent, step).element)
    element = withChild(parent, withValues(newElement(step.tag), { id: step.id || undefined }));

  const part = childPart({ ...parent, element }, step);
  const before = part.element;
  if (!before) return parent.element;
  const line = lastLineOf(before.lead) ?? parent.line;
  const after = descend(subject, { ...part, element: before, line, step: parent.step }, rest, rewrite);
  if (after === before) return parent.element;
  if (!after || saysNothing(after, part)) return withoutChildren(element, [before]);
  return { ...element, children: element.children.map((each) => (each === before ? after : each)) };
}

/**
 * Rewrites one element of a definition. An inherited one is first given an element that names it, and
 * an element that is left with nothing to say goes. The definition keeps its identity if nothing changes.
 */
export function rewriteAt(
  subject: EditedDefinition,
  definition: XmlElement,
  path: Path,
  rewrite: Rewrite,
): XmlElement {
  const line = lastLineOf(definition.lead) ?? subject.lineEnd;
  const inner = lastLineOf(definition.children.at(0)?.lead ?? '') ?? line;
  const step = inner.slice(line.length) || (line.includes('\t') ? '\t' : '  ');
  const root = { ...wholeDefinition(subject, definition), element: definition, line, step };
  return descend(subject, root, path, rewrite) ?? definition;
}
