import { turret } from '../../core/content/definitions/turret';
import { weapon } from '../../core/content/definitions/weapon';
import { nextRandom, randomFromText } from '../../core/math/random';
import type { XmlElement } from '../../core/xml/tree';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import { ammunitionOf, armamentKindOf, isRare, sizeOf, SLOT_SIZES, slotKindOf, typeOf } from './outfits';
import { gunShot, launcherShot } from './shots';
import type { NaevData } from './source';
import { MEANT, uniqueId, write } from './writing';

const TURN_RATES = [150, 100, 50];
const SPARE_DAMAGE = [8, 18, 50];

/** A gun, a beam or a launcher. */
export interface NaevGun {
  id: string;
  name: string;
  size: number;
  /** The special kind of slot that it needs, such as `bio_weapon`. */
  slot: string;
  turreted: boolean;
  launcher: boolean;
  damagePerSecond: number;
  /** Whether it is ordinary enough to be fitted: not rare, and not made to stun. */
  common: boolean;
  element: XmlElement;
}

/** What is wanted for an empty slot. */
type WantedGun = Pick<NaevGun, 'size' | 'slot' | 'turreted' | 'launcher'> & { family: string };

/** A launcher comes with its ammunition. */
function convertGun(outfit: NaevFile, ammunition: NaevFile | undefined, id: string, notes: Notes): NaevGun {
  const { name } = outfit;
  const shot = ammunition ? launcherShot(outfit, ammunition, notes) : gunShot(outfit, notes);
  const [physical, disable] = ['physical', 'disable'].map((kind) =>
    (ammunition ?? outfit).number(`specific/damage/${kind}`),
  );
  return {
    id,
    name,
    size: sizeOf(outfit.text('general/size')),
    slot: slotKindOf(outfit.element('general/slot')),
    turreted: typeOf(outfit).startsWith('turret'),
    launcher: ammunition !== undefined,
    damagePerSecond: shot.damage / (shot.reload || 1),
    common: !isRare(outfit) && physical > disable && physical >= 1,
    element: write(weapon, { id, name, ...shot, ignore: MEANT }, notes, name),
  };
}

/** Naev's guns, beams and launchers as weapons, and the choice of one for each empty slot. */
export class ImportedArmoury {
  private readonly guns: NaevGun[];
  private readonly turrets = new Map<string, XmlElement>();
  private readonly ids = new Set<string>();
  private readonly byName: Map<string, NaevGun>;
  /** There are few kinds of slot and many ships, so the guns for each kind are found once. */
  private readonly shortlists = new Map<string, NaevGun[]>();

  constructor(
    data: NaevData,
    private readonly notes: Notes,
  ) {
    this.guns = [...data.outfits.values()].flatMap((outfit) => {
      const armament = armamentKindOf(outfit);
      const ammunition = armament === 'launcher' ? ammunitionOf(outfit, data, notes) : undefined;
      if (armament !== 'gun' && !ammunition) return [];
      return convertGun(outfit, ammunition, uniqueId(outfit.name, this.ids, notes), notes);
    });
    this.byName = new Map(this.guns.map((gun) => [gun.name.toLowerCase(), gun]));
  }

  named(name: string): NaevGun | undefined {
    return this.byName.get(name.toLowerCase());
  }

  /** A gun of middling power for a slot. Ships of one family get the same. */
  choose(wanted: WantedGun): NaevGun {
    const { size, slot, turreted, launcher, family } = wanted;
    const kind = [size, slot, turreted, launcher].join();
    const fitting = this.shortlists.get(kind) ?? this.shortlist(wanted);
    this.shortlists.set(kind, fitting);
    const share = 0.25 + 0.5 * nextRandom(randomFromText(family));
    return fitting.at(Math.floor(fitting.length * share)) ?? this.invent(size);
  }

  /** The guns that suit a slot best, weakest first. */
  private shortlist({ size, slot, turreted, launcher }: WantedGun): NaevGun[] {
    const narrow = (guns: NaevGun[], wanted: (gun: NaevGun) => boolean): NaevGun[] =>
      guns.some(wanted) ? guns.filter(wanted) : guns;
    let fitting = this.guns.filter((gun) => gun.size <= size && (gun.slot === '' || gun.slot === slot));
    fitting = fitting.filter((gun) => !gun.launcher || (launcher && gun.common));
    fitting = narrow(fitting, (gun) => gun.launcher);
    fitting = narrow(fitting, (gun) => gun.common);
    // A ship that fights with turrets rarely points its nose at the enemy.
    if (launcher) fitting = narrow(fitting, (gun) => gun.turreted === turreted);
    const largest = Math.max(...fitting.map((gun) => gun.size));
    fitting = fitting.filter((gun) => gun.size === largest);
    fitting = narrow(fitting, (gun) => gun.turreted === turreted);
    fitting = narrow(fitting, (gun) => gun.slot === slot);
    return fitting.sort((a, b) => a.damagePerSecond - b.damagePerSecond);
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
    const name = `Spare ${SLOT_SIZES[size]} gun`;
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
      launcher: false,
      damagePerSecond: damage / 0.6,
      common: false,
      element,
    };
    this.notes.guess('No gun among the outfits fits some slots, so these are made up', name);
    this.guns.push(gun);
    this.shortlists.clear();
    return gun;
  }
}
