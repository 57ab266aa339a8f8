import { attributeOf, type XmlDocument, type XmlElement } from '../../xml/tree';
import { keyOf, type Catalog } from '../catalog';
import { KINDS } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import { isTrue } from '../fields/values';
import { lookUp, scopeOf, withoutOwnMod } from '../scope';

/** A definition, or a patch of one, as a file writes it. */
export interface Written {
  element: XmlElement;
  space: Space;
  /** Of what it defines, replaces or patches. */
  key: string;
  isPatch: boolean;
}

/** The definitions and patches in a file, in order, each with whether it lies in a `<patch>`. */
function elementsIn(element: XmlElement, isPatch = false): [XmlElement, boolean][] {
  if (KINDS.has(element.name)) return [[element, isPatch]];
  if (element.name !== 'definitions' && element.name !== 'patch') return [];
  return element.children.flatMap((child) => elementsIn(child, element.name === 'patch'));
}

/** What one of `elementsIn` stands for in a file of this mod. */
function identify([element, isPatch]: [XmlElement, boolean], catalog: Catalog, mod: string): Written {
  const space = KINDS.get(element.name)?.space as Space;
  const word = (name: string): string => attributeOf(element, name)?.value.trim().toLowerCase() ?? '';
  const id = word('id');
  const own = id.includes(':') ? id : keyOf(mod, id);
  if (!isPatch && !isTrue(word('replaces'))) return { element, space, key: own, isPatch };
  const scope = scopeOf(catalog, mod);
  const [target] = lookUp(catalog, isPatch ? scope : withoutOwnMod(scope), space, id)
    .map(({ key }) => key)
    .concat(own);
  return { element, space, key: target, isPatch };
}

export function writtenIn(document: XmlDocument, catalog: Catalog, mod: string): Written[] {
  return elementsIn(document.root).map((each) => identify(each, catalog, mod));
}

/** The last definition that starts at or before an offset, or else the first. */
export function writtenAt(
  document: XmlDocument,
  offset: number,
  catalog: Catalog,
  mod: string,
): Written | undefined {
  const all = elementsIn(document.root);
  const found = all.findLast(([element]) => (element.offset ?? 0) <= offset) ?? all.at(0);
  return found && identify(found, catalog, mod);
}
