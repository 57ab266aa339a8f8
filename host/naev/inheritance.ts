import { attributeOf } from '../../core/xml/tree';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';

/** Links each `<ship inherits="...">` to its parent. A ship whose line does not end in a whole ship is left out. */
export function withParents(ships: NaevFile[], notes: Notes): NaevFile[] {
  const byName = new Map(ships.map((ship) => [ship.name.toLowerCase(), ship]));
  const parentName = ({ root }: NaevFile): string => attributeOf(root, 'inherits')?.value.trim() ?? '';
  for (const ship of ships) ship.parent = byName.get(parentName(ship).toLowerCase());
  return ships.filter((ship) => {
    const line = new Set<NaevFile>();
    let last = ship;
    for (; last.parent && !line.has(last); last = last.parent) line.add(last);
    if (!parentName(last)) return true;
    const why = last.parent
      ? `"${last.name}" inherits from itself`
      : `there is no ship "${parentName(last)}" to inherit from`;
    notes.fault(`${ship.path}: ${why}, so ${ship.name} is left out`);
    return false;
  });
}
