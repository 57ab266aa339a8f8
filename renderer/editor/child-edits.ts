import { changeElements, insertInRoot } from '../../core/xml/edit';
import type { XmlDocument, XmlElement } from '../../core/xml/tree';

/** Edits to the elements inside a unit, which keep the file's layout. */

const LAST_LINE = /(\r\n?|\n)([ \t]*)$/;

/** Adds a new element that has no children yet, as the last child of the element with some key. */
export function appendChild(document: XmlDocument, key: number, child: XmlElement): XmlDocument {
  return changeElements(document, (parent) => {
    if (parent.key !== key) return parent;
    const [line, , indent] = LAST_LINE.exec(parent.lead) ?? ['', '', ''];
    const opened = parent.close
      ? parent
      : { ...parent, openEnd: '>', tail: line, close: `</${parent.spelling}>` };
    const { root } = insertInRoot({ ...document, root: opened }, parent.children.length, [child]);
    // With no sibling on a line of its own to follow, it was indented as if its parent were the root.
    if (LAST_LINE.test(parent.children.at(-1)?.lead ?? '')) return root;
    const added = root.children[parent.children.length];
    return { ...root, children: root.children.with(-1, { ...added, lead: added.lead + indent }) };
  });
}

/** Removes an element. A parent that has nothing left in it closes itself. */
export function removeChild(document: XmlDocument, parentKey: number, key: number): XmlDocument {
  return changeElements(
    changeElements(document, (element) => (element.key === key ? null : element)),
    (element) =>
      element.key === parentKey && element.children.length === 0 && !element.tail.trim()
        ? { ...element, openEnd: '/>', tail: '', close: '' }
        : element,
  );
}

/** Two elements change places, each with the comments above it. */
export function swap(document: XmlDocument, a: XmlElement, b: XmlElement): XmlDocument {
  return changeElements(document, (element) =>
    element.key === a.key ? b : element.key === b.key ? a : element,
  );
}
