/** Edits below the root. They follow the file's layout: what is written on one line stays on one line. */

import { changeElements, insertChildren, lastLineOf, lineBeside, splitRemark } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';

/** Empty when the text's last line is not blank. */
function lineOf(text: string): string {
  return lastLineOf(text) ?? '';
}

/** Some comments with each of their lines moved to `line`, and then the start of a line for what follows them. */
function noteAt(text: string, own: string, line: string): string {
  const [remark, rest] = splitRemark(text);
  return remark + (rest.trim() && own + rest.trim().replace(/\s*[\r\n]\s*/g, own || ' ')) + line;
}

function laidOut(element: XmlElement, line: string): XmlElement {
  const lead = noteAt(element.lead, line, line);
  if (element.children.length === 0 || (element.close && !lineOf(element.tail))) return { ...element, lead };
  const inner = line && `${line}  `;
  const children = element.children.map((child) => laidOut(child, inner));
  const tail = noteAt(element.tail, inner, line);
  return { ...element, lead, openEnd: '>', children, tail, close: `</${element.spelling}>` };
}

/** An element with some more children: before the one with some key, or else last. */
export function withChildren(parent: XmlElement, added: readonly XmlElement[], before?: number): XmlElement {
  const { children } = parent;
  const found = children.findIndex(({ key }) => key === before);
  const index = found < 0 ? children.length : found;
  const outer = lineOf(parent.lead);
  const line = children.length > 0 ? (lineBeside(parent, index) ?? '') : outer && `${outer}  `;
  const placed = added.map((element) => laidOut(element, line));
  return insertChildren(parent, index, placed, (text) => (lineOf(text) ? text : text + outer));
}

export function insertInto(
  document: XmlDocument,
  parentKey: number,
  added: readonly XmlElement[],
  before?: number,
): XmlDocument {
  return changeElements(document, (parent) =>
    parent.key === parentKey ? withChildren(parent, added, before) : parent,
  );
}

/** Removes elements. A parent that has nothing left in it closes itself. */
export function takeOut(document: XmlDocument, keys: ReadonlySet<number>): XmlDocument {
  const parents = new Set<number>();
  const without = changeElements(document, (element) => {
    if (element.children.some(({ key }) => keys.has(key))) parents.add(element.key);
    return keys.has(element.key) ? null : element;
  });
  return changeElements(without, (element) =>
    parents.has(element.key) && element.children.length === 0 && !element.tail.trim()
      ? { ...element, openEnd: '/>', tail: '', close: '' }
      : element,
  );
}

/** Takes elements out together with the comments above them, to be put in somewhere else. They keep their keys. */
export function lift(
  document: XmlDocument,
  keys: ReadonlySet<number>,
): { document: XmlDocument; lifted: XmlElement[] } {
  const lifted: XmlElement[] = [];
  const bare = changeElements(document, (element) => {
    if (!keys.has(element.key)) return element;
    const [remark, rest] = splitRemark(element.lead);
    lifted.push({ ...element, lead: rest });
    return { ...element, lead: remark + lineOf(rest), children: [] };
  });
  return { document: takeOut(bare, keys), lifted };
}

/** Moves elements into another, or within it. The parent must not be one of them, nor lie inside one. */
export function moveInto(
  start: XmlDocument,
  keys: ReadonlySet<number>,
  parentKey: number,
  before?: number,
): XmlDocument {
  const { document, lifted } = lift(start, keys);
  return insertInto(document, parentKey, lifted, before);
}
