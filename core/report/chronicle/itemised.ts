/** What the chronicle keeps of weapons and systems that do more than deal plain damage. */
import type { Weapon } from '../../content/definitions/weapon';
import { memoize } from '../../memoize';
import type { BattleEvent } from '../../sim/events';
import type { Hull } from '../../sim/hull';
import type { Rules } from '../../sim/rules';
import type { Career, Results, Service } from './chronicle';

function isSpecialWeapon(weapon: Weapon): boolean {
  const { vsShield, vsArmor, vsHull, pierce, burst } = weapon;
  const { blastRadius, fuse, push, energy, charge, duration, minRange, priority } = weapon;
  return (
    weapon.kind === 'mine' ||
    (weapon.perk ?? weapon.split.weapon) !== undefined ||
    [vsShield, vsArmor, vsHull, pierce, burst].some((value) => value !== 1) ||
    [blastRadius, fuse, push, energy, charge, duration, minRange, priority.length].some(
      (value) => value !== 0,
    )
  );
}

function isSpecialHull({ type, shieldArc, launches, guns }: Hull): boolean {
  return (
    launches ||
    type.hull.deathBlast > 0 ||
    (type.fitName ?? shieldArc) !== undefined ||
    guns.some(({ weapon }) => isSpecialWeapon(weapon))
  );
}

/** Whether a battle has fits, or such weapons or systems. Only then are its weapons' results itemised. */
export const isItemised = memoize((rules: Rules) => rules.hasCloaks || rules.hulls.some(isSpecialHull));

export function noResults(): Results {
  return {
    shield: 0,
    armor: 0,
    hull: 0,
    blasted: 0,
    pierced: 0,
    perks: 0,
    unshielded: 0,
    laid: 0,
    triggered: 0,
    swept: 0,
    expired: 0,
  };
}

export function resultsOf(service: Service): Results {
  return (service.results ??= noResults());
}

/** Counts a hit on a unit. The later pulses of a beam add only their damage. */
export function itemiseHit(service: Service, victim: Career, hit: BattleEvent & { type: 'hit' }): void {
  const results = resultsOf(service);
  const { damage, shield, armor, via } = hit;
  results.shield += shield;
  results.armor += armor;
  results.hull += Math.max(0, damage - (shield + armor));
  if (via === 'blast') results.blasted++;
  if (via === 'pierce') results.pierced++;
  if (hit.perk !== undefined) results.perks++;
  if (!hit.unshielded) return;
  const hits = Number(via !== 'sustain');
  const taken = (victim.unshielded ??= { hits: 0, damage: 0 });
  results.unshielded += hits;
  taken.hits += hits;
  taken.damage += damage;
}

export function noteCloak(career: Career, cloaked: boolean, tick: number): void {
  const cloak = (career.cloak ??= { ticks: 0, since: -1 });
  if (cloak.since >= 0) cloak.ticks += tick - cloak.since;
  cloak.since = cloaked ? tick : -1;
}
