import type { Values } from '../../core/xml/edit';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import { ammunitionOf, armamentKindOf, isRare, sizeOf } from './outfits';
import type { NaevData } from './source';

export interface Bay {
  outfit: NaevFile;
  craft: NaevFile;
  /** The attributes of its `<hangar>`, but for the id. */
  hangar: Values;
}

/** Naev's fighter bays. `ids` has the id of each ship. */
export function convertBays(data: NaevData, ids: Map<NaevFile, string>, notes: Notes): Bay[] {
  return [...data.outfits.values()].flatMap((outfit) => {
    const fighter = armamentKindOf(outfit) === 'bay' && ammunitionOf(outfit, data, notes);
    if (!fighter) return [];
    const name = fighter.text('specific/ship');
    const craft = data.ships.find((ship) => ship.name.toLowerCase() === name.toLowerCase());
    if (!craft) {
      notes.fault(`${fighter.path}: there is no ship "${name}", so ${outfit.name} is left out`);
      return [];
    }
    const stock = Math.round(outfit.number('specific/amount')) || undefined;
    const interval = outfit.number('specific/delay') || undefined;
    return { outfit, craft, hangar: { ship: ids.get(craft), stock, 'max-active': stock, interval } };
  });
}

/** The bays that suit a carrier's slot: those for craft of its own people, or else the common ones. */
export function baysFor(carrier: NaevFile, size: number, bays: Bay[]): Bay[] {
  const people = ({ name }: NaevFile): string => name.split(' ', 1)[0];
  const fitting = bays.filter(
    ({ outfit, craft }) => craft !== carrier && sizeOf(outfit.text('general/size')) <= size,
  );
  const own = fitting.filter(({ craft }) => people(craft) === people(carrier));
  return own.length > 0 ? own : fitting.filter(({ outfit }) => !isRare(outfit));
}
