/** Some weapons are meant to have values that would be slipped digits on an ordinary gun. */
import type { Weapon } from '../../definitions/weapon';
import { USUAL_FOR_WEAPON, type Usual, type UsualRange } from '../usual-values';

const ANY_RANGE: UsualRange = [100, 15_000];
const ANY_RELOAD: UsualRange = [0.02, 90];
const ANY_SPEED: UsualRange = [40, 6000];
const ANY_TURN_RATE: UsualRange = [10, 720];

/** A gun whose shots deal this much, at this much a second in spite of a long reload, is slow on purpose. */
const HEAVY_SHOT = 150;
const HEAVY_FIRE = 20;

function isSiegeGun({ kind, damage, pellets, reload }: Weapon): boolean {
  const longest = USUAL_FOR_WEAPON[kind].reload?.[1] ?? Infinity;
  return reload > longest && damage * pellets >= Math.max(HEAVY_SHOT, HEAVY_FIRE * reload);
}

/** Artillery, lances, tractors and the like, which are built round something other than steady damage. */
export function isUnusualDesign(weapon: Weapon): boolean {
  const { minRange, charge, duration, pierce, push, priority, split, damage, perk } = weapon;
  return (
    minRange + charge + duration + priority.length > 0 ||
    pierce > 1 ||
    push !== 0 ||
    split.weapon !== undefined ||
    (damage === 0 && perk !== undefined) ||
    isSiegeGun(weapon)
  );
}

/** Where a weapon's values may lie. A burst, a perk or a blast makes up for a long reload, and a blast for a slow shell. */
export function usualFor(weapon: Weapon): Usual {
  const usual = USUAL_FOR_WEAPON[weapon.kind];
  const isUnusual = isUnusualDesign(weapon);
  const hasBlast = weapon.blastRadius > 0;
  const wider: Usual = {
    ...(isUnusual && { range: ANY_RANGE, turnRate: ANY_TURN_RATE }),
    ...((isUnusual || hasBlast) && { speed: ANY_SPEED }),
    ...((isUnusual || hasBlast || weapon.burst > 1 || weapon.perk !== undefined) && { reload: ANY_RELOAD }),
  };
  return Object.fromEntries(Object.keys(usual).map((key) => [key, wider[key] ?? usual[key]]));
}
