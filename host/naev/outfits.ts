import { attributeOf, type XmlElement } from '../../core/xml/tree';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import type { NaevData } from './source';

export const SLOT_SIZES = ['small', 'medium', 'large'];

/** What can go into a weapon slot. */
export type ArmamentKind = 'gun' | 'launcher' | 'bay';

export function typeOf(outfit: NaevFile): string {
  return outfit.attribute('specific', 'type').toLowerCase() || 'untyped';
}

export function armamentKindOf(outfit: NaevFile): ArmamentKind | undefined {
  const type = typeOf(outfit).replace(/^turret /, '');
  if (type === 'bolt' || type === 'beam') return 'gun';
  if (type === 'launcher') return 'launcher';
  return type === 'fighter bay' ? 'bay' : undefined;
}

export function isRare(outfit: NaevFile): boolean {
  return outfit.number('general/rarity') > 1;
}

export function sizeOf(text = ''): number {
  return Math.max(0, SLOT_SIZES.indexOf(text.trim().toLowerCase()));
}

export function slotKindOf(slot: XmlElement | undefined): string {
  return (slot && attributeOf(slot, 'prop')?.value.trim().toLowerCase()) ?? '';
}

/** The outfit that a launcher fires or a bay holds. One that names none describes its own. */
export function ammunitionOf(outfit: NaevFile, { outfits }: NaevData, notes: Notes): NaevFile | undefined {
  const name = outfit.text('specific/ammo');
  const ammunition = name ? outfits.get(name.toLowerCase()) : outfit;
  if (!ammunition)
    notes.fault(`${outfit.path}: there is no ammunition "${name}", so ${outfit.name} is left out`);
  return ammunition;
}
