import type { Values } from '../../xml/edit';
import { childrenNamed, type XmlDocument, type XmlElement } from '../../xml/tree';
import type { Unit } from '../elements/objects';
import type { Part } from '../view';
import { setValues } from './document';
import { takeOut } from './nesting';

export const NO_SWAP: Values = { turret: undefined, weapon: undefined, empty: undefined };

/** The attributes of a unit's `<mount>` that say what stands there, as opposed to its orders. */
export const SWAP_ATTRIBUTES = Object.keys(NO_SWAP);

export function mountElements(
  { element, value }: Part<Unit>,
  isWanted: (mount: Unit['mounts'][number]) => boolean,
): XmlElement[] {
  return childrenNamed(element, 'mount').filter((_, number) => isWanted(value.mounts[number]));
}

/** Orders on those mounts stay. */
export function withoutSwaps(document: XmlDocument, mounts: readonly XmlElement[]): XmlDocument {
  const isBare = ({ attributes }: XmlElement): boolean =>
    attributes.every(({ name }) => name === 'id' || name in NO_SWAP);
  const cleared = setValues(document, new Map(mounts.map(({ key }) => [key, NO_SWAP])));
  return takeOut(cleared, new Set(mounts.filter(isBare).map(({ key }) => key)));
}
