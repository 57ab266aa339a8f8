import {
  attributeOf,
  newKey,
  printElement,
  printXml,
  type XmlAttribute,
  type XmlDocument,
  type XmlElement,
} from './tree';

/** New values for attributes. `undefined` removes one. */
export type Values = Readonly<Record<string, string | number | boolean | undefined>>;

// eslint-disable-next-line no-control-regex -- XML 1.0 cannot hold these at all, even as references.
const UNWRITABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffd-\uffff]|\p{Surrogate}/gu;
const AROUND_TEXT = /^((?:\s|<!--[^]*?-->)*)[^]*?((?:\s|<!--(?:(?!-->)[^])*-->)*)$/;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;', "'": '&apos;' };

/** `opening` is the text before the value, up to and including its quote. */
function writeAttribute(name: string, spelling: string, opening: string, text: string): XmlAttribute {
  const quote = opening.slice(-1);
  const value = text.replace(UNWRITABLE, '');
  const escaped = value.replace(
    quote === '"' ? /[&<"\t\r\n]/g : /[&<'\t\r\n]/g,
    (character) => ESCAPES[character] ?? `&#${character.charCodeAt(0)};`,
  );
  return { name, spelling, value, source: opening + escaped + quote };
}

export function newAttribute(name: string, value: string): XmlAttribute {
  return writeAttribute(name, name, ` ${name}="`, value);
}

/** Changes attributes in place, keeping their quotes and spacing. Returns the same element if nothing changes. */
export function withValues(element: XmlElement, values: Values): XmlElement {
  let { attributes } = element;
  for (const [name, value] of Object.entries(values)) {
    const old = attributeOf(element, name);
    const text = value === undefined ? undefined : String(value);
    if (old?.value === text) continue;
    if (text === undefined) attributes = attributes.filter((attribute) => attribute !== old);
    else if (!old) attributes = [...attributes, newAttribute(name, text)];
    else {
      const opening = old.source.slice(0, old.source.search(/["']/) + 1);
      attributes = attributes.with(
        attributes.indexOf(old),
        writeAttribute(name, old.spelling, opening, text),
      );
    }
  }
  return attributes === element.attributes ? element : { ...element, attributes };
}

export function newElement(name: string, values: Values = {}, children: XmlElement[] = []): XmlElement {
  const empty = { lead: '', attributes: [], openEnd: '/>', children, tail: '', close: '' };
  return withValues({ key: newKey(), name, spelling: name, ...empty }, values);
}

/** Changes the text of an element that has no children. The white space and the comments around it stay. */
export function withContent(element: XmlElement, text: string): XmlElement {
  const escaped = text
    .replace(UNWRITABLE, '')
    .replace(/[&<]|(?<=\]\])>/g, (character) => ESCAPES[character] ?? '&gt;');
  if (!element.close) return { ...element, openEnd: '>', tail: escaped, close: `</${element.spelling}>` };
  const [, before = '', after = ''] = AROUND_TEXT.exec(element.tail) ?? [];
  return { ...element, tail: before + escaped + after };
}

/** Gives a new element and its children a line each. `line` is a line end and the element's indentation. */
function layOut(element: XmlElement, line: string): XmlElement {
  const lead = line + element.lead.replaceAll('\n', line);
  if (element.children.length === 0) return { ...element, lead };
  const children = element.children.map((child) => layOut(child, `${line}  `));
  return { ...element, lead, openEnd: '>', children, tail: line, close: `</${element.spelling}>` };
}

/** A copy of a parsed element that can be laid out elsewhere: with new keys, and with its comments but not its indentation. */
export function detached(element: XmlElement): XmlElement {
  const { children, lead } = element;
  const comments = (lead.match(/<!--[^]*?-->/g) ?? []).map(
    (comment) => `${comment.replace(/\s*[\r\n]\s*/g, ' ')}\n`,
  );
  return { ...element, key: newKey(), lead: comments.join(''), children: children.map(detached) };
}

/** A new element as text of its own. Its `lead`, and its children's, may hold comments on lines of their own. */
export function printAlone(element: XmlElement): string {
  return printElement(layOut(element, '\n')).trimStart();
}

export function newDocument(file: string, root: XmlElement): XmlDocument {
  const lead = '<?xml version="1.0" encoding="UTF-8"?>\n';
  return { file, root: { ...layOut(root, '\n'), lead }, epilog: '\n' };
}

/** The line end and indentation that a text finishes with, if its last line is blank. */
export function lastLineOf(text: string): string | undefined {
  return /(?:\r\n?|\n)[ \t]*$/.exec(text)?.[0];
}

/** A comment at the end of a line belongs to that line, although it is in the next element's lead. */
export function splitRemark(lead: string): [remark: string, rest: string] {
  const [remark] = /^[ \t]*<!--(?:(?!-->).)*-->[ \t]*(?=[\r\n])|^/.exec(lead) ?? [''];
  return [remark, lead.slice(remark.length)];
}

/** The line end and indentation for a new child at some index, as its neighbour has them. Nothing when that starts no line. */
export function lineBeside({ children }: XmlElement, index: number): string | undefined {
  return lastLineOf(children.at(Math.max(0, index - 1))?.lead ?? '');
}

/**
 * Inserts elements that are laid out already. A comment that ends the line before them stays on that line, and a parent that
 * closed itself gets an end tag. When the parent had no children, `tailOf` turns what is left of its text into its tail.
 */
export function insertChildren(
  parent: XmlElement,
  index: number,
  added: readonly XmlElement[],
  tailOf: (text: string) => string,
): XmlElement {
  if (added.length === 0) return parent;
  const { children } = parent;
  const next = children.at(index);
  const [remark, rest] = splitRemark(next?.lead ?? parent.tail);
  const upToNext = children
    .slice(0, index)
    .concat(added.with(0, { ...added[0], lead: remark + added[0].lead }));
  if (next)
    return {
      ...parent,
      children: upToNext.concat(remark ? { ...next, lead: rest } : next, children.slice(index + 1)),
    };
  const opened = !parent.close && { openEnd: '>', close: `</${parent.spelling}>` };
  return { ...parent, ...opened, children: upToNext, tail: children.length > 0 ? rest : tailOf(rest) };
}

/** Inserts new elements among the root's children, indented like them and with the file's line ends. */
export function insertInRoot(
  document: XmlDocument,
  index: number,
  elements: readonly XmlElement[],
): XmlDocument {
  const { root } = document;
  const lineEnd = /\r\n?|\n/.exec(root.lead + root.tail + document.epilog)?.[0] ?? '\n';
  const line = lineBeside(root, index) ?? `${lineEnd}  `;
  const added = elements.map((element) => ({ ...layOut(element, line), lead: line }));
  return { ...document, root: insertChildren(root, index, added, (text) => (root.close ? text : lineEnd)) };
}

/** Returns the element, a changed copy of it, or null to remove it. */
export type ElementChange = (element: XmlElement) => XmlElement | null;

function changeChildren(parent: XmlElement, change: ElementChange): XmlElement {
  if (parent.children.length === 0) return parent;
  const children: XmlElement[] = [];
  let changed = false;
  // The comments and blank lines above a removed element pass to whatever follows it.
  let orphaned = '';
  for (const child of parent.children) {
    const result = change(child);
    if (result === null) {
      orphaned += child.lead.slice(0, child.lead.length - (lastLineOf(child.lead)?.length ?? 0));
      changed = true;
      continue;
    }
    const kept = changeChildren(orphaned ? { ...result, lead: orphaned + result.lead } : result, change);
    changed ||= kept !== child;
    children.push(kept);
    orphaned = '';
  }
  return changed ? { ...parent, children, tail: orphaned + parent.tail } : parent;
}

/** Applies a change to every element. Untouched elements, and an untouched document, keep their identity. */
export function changeElements(document: XmlDocument, change: ElementChange): XmlDocument {
  const root = changeChildren(change(document.root) ?? document.root, change);
  return root === document.root ? document : { ...document, root };
}

/** The document's text for writing as UTF-8: a declaration of any other encoding is put right. */
export function printAsUtf8(document: XmlDocument): string {
  return printXml(document).replace(/^(\s*<\?xml[^>]*?encoding\s*=\s*["'])(?!utf-8["'])[^"']*/i, '$1UTF-8');
}
