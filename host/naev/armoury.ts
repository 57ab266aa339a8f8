import { turret } from '../../core/content/definitions/turret';
import { weapon } from '../../core/content/definitions/weapon';
import { nextRandom, randomFromText } from '../../core/math/random';
import { attributeOf, type XmlElement } from '../../core/xml/tree';
import type { Notes } from './notes';
import type { NaevFile } from './source';
import { uniqueId, write } from './writing';

const SIZES = ['small', 'medium', 'large'];
const GUN_TYPE = /^(turret )?(bolt|beam)$/;
const TURN_RATES = [150, 100, 50];
const SPARE_DAMAGE = [8, 18, 50];

export interface NaevGun {
  id: string;
  name: string;
  size: number;
  /** The special kind of slot that it needs, such as `bio_weapon`. */
  slot: string;
  turreted: boolean;
  damagePerSecond: number;
  /** Whether it is ordinary enough to be fitted: not rare, and not made to stun. */
  common: boolean;
  element: XmlElement;
}

export function typeOf(outfit: NaevFile): string {
  const specific = outfit.element('specific');
  return ((specific && attributeOf(specific, 'type')?.value) ?? 'untyped').trim().toLowerCase();
}

export function isGun(outfit: NaevFile): boolean {
  return GUN_TYPE.test(typeOf(outfit));
}

export function sizeOf(text = ''): number {
  return Math.max(0, SIZES.indexOf(text.trim().toLowerCase()));
}

export function slotKindOf(slot: XmlElement | undefined): string {
  return (slot && attributeOf(slot, 'prop')?.value.trim().toLowerCase()) ?? '';
}

function convertGun(outfit: NaevFile, id: string, notes: Notes): NaevGun {
  const { name } = outfit;
  const physical = outfit.number('specific/damage/physical');
  const delay = outfit.number('specific/delay');
  const range = outfit.number('specific/range');
  const duration = outfit.number('specific/duration');
  const isBeam = typeOf(outfit).endsWith('beam');
  if (isBeam)
    notes.guess('A beam fires once a second, with the damage that it averages over its burn and rest');
  const shot = isBeam
    ? {
        kind: 'beam',
        damage: duration > 0 ? (physical * duration) / (duration + delay) : physical,
        range,
        reload: 1,
      }
    : { kind: 'bullet', damage: physical, range, speed: outfit.number('specific/speed'), reload: delay };
  return {
    id,
    name,
    size: sizeOf(outfit.text('general/size')),
    slot: slotKindOf(outfit.element('general/slot')),
    turreted: typeOf(outfit).startsWith('turret'),
    damagePerSecond: shot.damage / (shot.reload || 1),
    common:
      outfit.number('general/rarity') <= 1 &&
      physical > outfit.number('specific/damage/disable') &&
      physical >= 1,
    element: write(weapon, { id, name, ...shot }, notes, name),
  };
}

/** Naev's guns and beams as weapons, and the choice of one for each empty slot. */
export class Armoury {
  private readonly guns: NaevGun[];
  private readonly turrets = new Map<string, XmlElement>();
  private readonly ids = new Set<string>();

  constructor(
    outfits: NaevFile[],
    private readonly notes: Notes,
  ) {
    this.guns = outfits
      .filter(isGun)
      .map((outfit) => convertGun(outfit, uniqueId(outfit.name, this.ids, notes), notes));
  }

  named(name: string): NaevGun | undefined {
    return this.guns.find((gun) => gun.name.toLowerCase() === name.toLowerCase());
  }

  /** A gun of middling power for a slot. Ships of one family get the same. */
  choose(size: number, slot: string, wantTurret: boolean, family: string): NaevGun {
    const narrow = (guns: NaevGun[], wanted: (gun: NaevGun) => boolean): NaevGun[] =>
      guns.some(wanted) ? guns.filter(wanted) : guns;
    let fitting = this.guns.filter((gun) => gun.size <= size && (gun.slot === '' || gun.slot === slot));
    fitting = narrow(fitting, (gun) => gun.common);
    const largest = Math.max(...fitting.map((gun) => gun.size));
    fitting = fitting.filter((gun) => gun.size === largest);
    fitting = narrow(fitting, (gun) => gun.turreted === wantTurret);
    fitting = narrow(fitting, (gun) => gun.slot === slot);
    fitting.sort((a, b) => a.damagePerSecond - b.damagePerSecond);
    const share = 0.25 + 0.5 * nextRandom(randomFromText(family));
    return fitting.at(Math.floor(fitting.length * share)) ?? this.invent(size);
  }

  /** The id of a turret that carries the gun. */
  turretFor({ id, name, size }: NaevGun): string {
    this.notes.guess(`Turrets turn at ${TURN_RATES.join(', ')} °/s for small, medium and large guns`);
    this.turrets.set(
      id,
      write(turret, { id, name, weapon: id, 'turn-rate': TURN_RATES[size] }, this.notes, name),
    );
    return id;
  }

  get weapons(): number {
    return this.guns.length;
  }

  elements(): XmlElement[] {
    return [...this.guns.map((gun) => gun.element), ...this.turrets.values()];
  }

  private invent(size: number): NaevGun {
    const name = `Spare ${SIZES[size]} gun`;
    const id = uniqueId(name, this.ids, this.notes);
    const damage = SPARE_DAMAGE[size];
    const element = write(
      weapon,
      { id, name, damage, range: 700 + 400 * size, speed: 600, reload: 0.6 },
      this.notes,
      name,
    );
    const gun = {
      id,
      name,
      size,
      slot: '',
      turreted: false,
      damagePerSecond: damage / 0.6,
      common: false,
      element,
    };
    this.notes.guess('No gun among the outfits fits some slots, so these are made up', name);
    this.guns.push(gun);
    return gun;
  }
}
