import { attributeOf, type XmlElement } from '../xml/tree';

const NAEV_CHILDREN = new Map([
  ['ship', ['base_type', 'characteristics', 'fabricator', 'gfx', 'slots']],
  ['outfit', ['general', 'specific']],
]);

export const NAEV_ADVICE =
  "convert Naev's data folder with sandtable import naev, or File › Import Naev ships";

/** Whether a file's root is a ship or an outfit of the game Naev, which names them and gives them no id. */
export function isNaevFile(root: XmlElement): boolean {
  const theirs = NAEV_CHILDREN.get(root.name);
  if (!theirs || attributeOf(root, 'id')) return false;
  return (
    attributeOf(root, 'inherits') !== undefined || root.children.some(({ name }) => theirs.includes(name))
  );
}
