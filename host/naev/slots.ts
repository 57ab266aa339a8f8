import type { ShipClass } from '../../core/content/definitions/ship';
import type { Polygon } from '../../core/math/polygon';
import { distance, type Point } from '../../core/math/vector';
import type { Values } from '../../core/xml/edit';
import { attributeOf, textOf, type XmlElement } from '../../core/xml/tree';
import type { ImportedArmoury, NaevGun } from './armoury';
import { baysFor, type Bay } from './bays';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import { sizeOf, slotKindOf } from './outfits';
import { placeWithin } from './outline';
import type { NaevData } from './source';

export interface Conversion {
  data: NaevData;
  armoury: ImportedArmoury;
  bays: Bay[];
  notes: Notes;
  /** The outfits that have been put on some ship. */
  fitted: Set<NaevFile>;
}

/** The share of a class's empty slots, rounded up, that get launchers. */
const LAUNCHERS: Partial<Record<ShipClass, number>> = { bomber: 0.5, corvette: 0.2, destroyer: 0.15 };
/** The same for a carrier's bays, rounded down. */
const BAYS = 0.4;

function read(slot: XmlElement, name: string): string {
  return attributeOf(slot, name)?.value.trim() ?? '';
}

function sizeOfSlot(slot: XmlElement): number {
  return sizeOf(read(slot, 'size'));
}

function placeOf(slot: XmlElement, file: NaevFile, outline: Polygon | undefined, notes: Notes): Point {
  if (!read(slot, 'x') && !read(slot, 'y'))
    notes.guess('Mounts with no place in the data lie at the middle', file.name);
  const theirs = { x: file.parse(read(slot, 'x'), 'x'), y: -file.parse(read(slot, 'y'), 'y') };
  const ours = outline ? placeWithin(outline, theirs) : theirs;
  if (distance(ours, theirs) > 0.5)
    notes.guess('Mounts that lie off the outline are moved onto it', file.name);
  return ours;
}

/** The mounts and hangars for a hull's weapon slots. A station has no class. */
export function fitSlots(
  file: NaevFile,
  shipClass: ShipClass | undefined,
  outline: Polygon | undefined,
  { armoury, bays, notes, fitted }: Conversion,
): { mounts: Values[]; hangars: Values[] } {
  const slots = (file.element('slots')?.children ?? []).filter(({ name }) => name === 'weapon');
  const largestFirst = slots.filter((slot) => !textOf(slot)).sort((a, b) => sizeOfSlot(b) - sizeOfSlot(a));
  const forBays = largestFirst.slice(0, shipClass === 'carrier' ? largestFirst.length * BAYS : 0);
  const forLaunchers = largestFirst.slice(
    0,
    Math.ceil(largestFirst.length * ((shipClass && LAUNCHERS[shipClass]) ?? 0)),
  );
  const noteFitting = (name: string): void =>
    notes.guess(`Empty weapon slots are fitted with ${name}`, file.name);

  const bayIn = (slot: XmlElement): Bay | undefined => {
    if (!forBays.includes(slot))
      return bays.find(({ outfit }) => outfit.name.toLowerCase() === textOf(slot).toLowerCase());
    const suitable = baysFor(file, sizeOfSlot(slot), bays);
    const bay = suitable.at(forBays.indexOf(slot) % suitable.length);
    if (bay) noteFitting(bay.outfit.name);
    return bay;
  };
  const gunIn = (slot: XmlElement): NaevGun => {
    const own = armoury.named(textOf(slot));
    if (own) return own;
    if (textOf(slot)) notes.leaveOut('Default weapons that are not guns, launchers or bays', textOf(slot));
    const gun = armoury.choose({
      size: sizeOfSlot(slot),
      slot: slotKindOf(slot),
      turreted: shipClass !== 'fighter' && shipClass !== 'bomber',
      launcher: forLaunchers.includes(slot),
      family: file.text('base_type') || file.name,
    });
    noteFitting(gun.name);
    return gun;
  };

  const mounts: Values[] = [];
  const hangars: Values[] = [];
  slots.forEach((slot, index) => {
    const bay = bayIn(slot);
    if (bay) {
      fitted.add(bay.outfit);
      hangars.push({ id: `bay-${index + 1}`, ...bay.hangar });
      return;
    }
    const gun = gunIn(slot);
    mounts.push({
      id: `gun-${index + 1}`,
      ...(gun.turreted || !shipClass ? { turret: armoury.turretFor(gun) } : { weapon: gun.id }),
      ...placeOf(slot, file, outline, notes),
    });
  });
  return { mounts, hangars };
}
