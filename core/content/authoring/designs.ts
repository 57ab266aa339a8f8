/** The player's fits and fleets, as elements in the files of their mod. */
import { hashText } from '../../math/hash';
import {
  changeElements,
  insertChildren,
  lastLineOf,
  lineBeside,
  newElement,
  withValues,
  type Values,
} from '../../xml/edit';
import { attributeOf, printElement, type XmlDocument, type XmlElement } from '../../xml/tree';
import { idOf } from '../catalog';
import { KINDS } from '../definitions/kinds';
import { IGNORE } from '../fields/ignore';
import { isForeign, readElement } from '../fields/read';
import { slug } from '../fields/values';
import { OWN_MOD } from '../own-mod';

export const DESIGN_KINDS = ['fit', 'fleet'] as const;
export type DesignKind = (typeof DESIGN_KINDS)[number];

export const LONGEST_DESIGN_NAME = 80;

export function isDesignKind(tag: string): tag is DesignKind {
  return (DESIGN_KINDS as readonly string[]).includes(tag);
}

/** An id or a reference, as the reader takes it. */
export function nameAt(element: XmlElement, attribute: string): string | undefined {
  return attributeOf(element, attribute)?.value.trim().toLowerCase();
}

/** The definitions and patches of a file. */
export function elementsIn({ root }: XmlDocument): readonly XmlElement[] {
  return root.name === 'definitions' ? root.children : [root];
}

/** The other mods that a definition names. It is not `isSure` if it may use more, by a name without its mod. */
export function modsNamedIn(element: XmlElement): { mods: string[]; isSure: boolean } {
  const kind = KINDS.get(element.name);
  const names = [nameAt(element, 'extends') ?? []].flat();
  let isSure = isDesignKind(element.name);
  if (kind)
    readElement(kind.schema, element, {
      report: () => (isSure = false),
      refer: (_, name) => (names.push(name), name),
    });
  const mods = names.flatMap((name) => (name.includes(':') ? name.split(':')[0] : []));
  return {
    mods: [...new Set(mods)].filter((mod) => mod !== OWN_MOD).sort(),
    isSure: isSure && mods.length === names.length,
  };
}

/** Two names are the same to a player if they differ only in case, spacing or how accents are composed. */
export function isSameName(a: string, b: string): boolean {
  const plain = (name: string): string => name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(a) === plain(b);
}

const LONGEST_SLUG = 40;

/** The prefix keeps it apart from other mods' ids, and from the file names that Windows reserves. */
export function designId(name: string, isTaken: (id: string) => boolean): string {
  const plain = slug(name).slice(0, LONGEST_SLUG).replace(/-$/, '');
  const stem = `my-${/[a-z]/.test(plain) ? plain : hashText(name).slice(0, 6)}`;
  let id = stem;
  for (let count = 2; isTaken(id); count++) id = `${stem}-${count}`;
  return id;
}

function valuesOf({ attributes }: XmlElement): Values {
  return Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
}

/** A fresh copy, with its id first. */
export function withId(element: XmlElement, id?: string): XmlElement {
  const children = element.children.map((child) => withId(child));
  return newElement(element.name, { ...(id && { id }), ...valuesOf(element), ...(id && { id }) }, children);
}

/** What the screens have no field for, and so must leave as it is. */
function isHandWritten(name: string): boolean {
  return name === 'description' || name === IGNORE.name || isForeign(name);
}

function withValuesOf(old: XmlElement, next: XmlElement): XmlElement {
  const gone = old.attributes.filter(({ name }) => !isHandWritten(name));
  return withValues(old, {
    ...Object.fromEntries(gone.map(({ name }) => [name, undefined])),
    ...valuesOf(next),
  });
}

function identityOf(child: XmlElement): string {
  return [child.name, ...['id', 'type', 'fit'].map((name) => idOf(nameAt(child, name) ?? ''))].join(' ');
}

/** Makes a saved design say what `next` says. Its comments, its layout and what only a hand can write all stay. */
export function withDesign(document: XmlDocument, old: XmlElement, next: XmlElement): XmlDocument {
  const unmatched = [...next.children];
  const updated = changeElements(document, (element) => {
    if (element.key === old.key) return withValuesOf(element, next);
    if (!old.children.includes(element) || isForeign(element.name)) return element;
    const index = unmatched.findIndex((child) => identityOf(child) === identityOf(element));
    return index < 0 ? null : withValuesOf(element, unmatched.splice(index, 1)[0]);
  });
  return changeElements(updated, (element) => {
    if (element.key !== old.key) return element;
    const ownLine = lastLineOf(element.lead) ?? '\n';
    const lead = lineBeside(element, element.children.length) ?? `${ownLine}  `;
    const added = unmatched.map((child) => ({ ...withId(child), lead }));
    return insertChildren(element, element.children.length, added, (rest) => rest || ownLine);
  });
}

/** Changes whenever what it says does. */
export function versionOf(element: XmlElement): string {
  return hashText(printElement({ ...element, lead: '' }));
}

function takesFit(unit: XmlElement, id: string): boolean {
  return [id, `${OWN_MOD}:${id}`].includes(nameAt(unit, 'fit') ?? '');
}

export function usesFit(fleet: XmlElement, id: string): boolean {
  return fleet.name === 'fleet' && fleet.children.some((unit) => takesFit(unit, id));
}

/** Gives the stock ship to every unit of a fleet that takes one of the player's fits. */
export function withoutFit(document: XmlDocument, id: string): XmlDocument {
  const units = elementsIn(document).flatMap((each) => (each.name === 'fleet' ? each.children : []));
  return changeElements(document, (element) =>
    takesFit(element, id) && units.includes(element) ? withValues(element, { fit: undefined }) : element,
  );
}
