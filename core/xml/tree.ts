import { decodeXML } from 'entities/decode';

/**
 * A lossless, immutable XML tree. Every character of the file belongs to exactly one string in it,
 * so printing gives the file back, and an edit leaves all the text around it as it was.
 */
export interface XmlAttribute {
  /** In lower case. */
  readonly name: string;
  /** The name as the file spells it. */
  readonly spelling: string;
  readonly value: string;
  /** The text from the white space before the name to the closing quote. */
  readonly source: string;
}

export interface XmlElement {
  /** Stays the same through edits, so that a selection can follow an element that has no id. */
  readonly key: number;
  /** In lower case. */
  readonly name: string;
  readonly spelling: string;
  /** The white space, comments and text between the previous tag and this element. */
  readonly lead: string;
  readonly attributes: readonly XmlAttribute[];
  /** The end of the start tag: `>` or `/>`, with any white space before it. */
  readonly openEnd: string;
  readonly children: readonly XmlElement[];
  /** What lies between the last child and the end tag. */
  readonly tail: string;
  /** The end tag, or nothing for an element that closes itself. */
  readonly close: string;
  /** Where it started in the text that it was parsed from. Edits do not update it. */
  readonly offset?: number;
}

export interface XmlDocument {
  readonly file: string;
  /** Its `lead` holds the XML declaration. */
  readonly root: XmlElement;
  readonly epilog: string;
}

export type XmlNode = XmlElement | XmlAttribute;

let lastKey = 0;

export function newKey(): number {
  return ++lastKey;
}

export function attributeOf(element: XmlElement, name: string): XmlAttribute | undefined {
  return element.attributes.find((attribute) => attribute.name === name);
}

/** The attribute, or the element itself when the attribute is not written: the place to point at. */
export function attributeOrSelf(element: XmlElement, name: string): XmlNode {
  return attributeOf(element, name) ?? element;
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

export function childNamed(element: XmlElement, name: string): XmlElement | undefined {
  return element.children.find((child) => child.name === name);
}

const NOT_PLAIN_TEXT = /<!--[^]*?-->|<\?[^]*?\?>|<!\[CDATA\[([^]*?)\]\]>|&[^;]+;/g;

/** The text directly inside an element, without comments and without white space at its ends. */
export function textOf(element: XmlElement): string {
  let source = '';
  for (const child of element.children) source += child.lead.trim();
  source += element.tail.trim();
  if (!source) return '';
  return source
    .replace(NOT_PLAIN_TEXT, (match, data?: string) => data ?? (match[0] === '&' ? decodeXML(match) : ''))
    .trim();
}

export function printElement(element: XmlElement): string {
  let text = `${element.lead}<${element.spelling}`;
  for (const attribute of element.attributes) text += attribute.source;
  text += element.openEnd;
  for (const child of element.children) text += printElement(child);
  return text + element.tail + element.close;
}

export function printXml(document: XmlDocument): string {
  return printElement(document.root) + document.epilog;
}
