/** What the chronicle keeps of weapons and systems that do more than deal plain damage. */
import type { Weapon } from '../../content/definitions/weapon';
import { memoize } from '../../memoize';
import type { Battle } from '../../sim/battle';
import type { BattleEvent } from '../../sim/events';
import { isAlly } from '../../sim/hostility';
import type { Hull } from '../../sim/hull';
import type { Rules } from '../../sim/rules';
import { gunNamed } from '../../sim/weapons/named-gun';
import type { Career, Chronicle, Results, Service } from './chronicle';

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

/** How many mines there are among what a gun fires, or what one of its shots splits into. */
export function minesIn(
  battle: Battle,
  unit: number,
  event: BattleEvent & { type: 'fire' | 'split' },
): number {
  const gun = gunNamed(battle, unit, event);
  if (event.type === 'fire') return gun?.laid ? event.shots : 0;
  const piece = gun?.weapon.split.weapon;
  return piece !== undefined && battle.setup.weapons[piece].kind === 'mine' ? event.count : 0;
}

/** `by` is the unit whose death blast set this one off, or -1. */
export function noteDeathBlast({ careers }: Chronicle, unit: number, by: number, tick: number): void {
  const first = (by < 0 ? undefined : careers[by].deathBlast?.first) ?? unit;
  careers[unit].deathBlast = { tick, first, friendly: 0, other: 0 };
}

/** Puts a unit's last blow down to a wreck's death blast, unless it came from a perk or an ability of that name. */
export function blameWreck(battle: Battle, { careers }: Chronicle, wreck: number, victim: number): void {
  const { blow } = careers[victim];
  const deathBlast = wreck < 0 ? undefined : careers[wreck].deathBlast;
  if (!blow || deathBlast?.tick !== battle.state.tick) return;
  deathBlast[isAlly(battle, wreck, victim) ? 'friendly' : 'other'] += blow.damage;
  blow.wreck = wreck;
}

export function timeCloak(career: Career, cloaked: boolean, tick: number): void {
  if (!cloaked && !career.cloak) return;
  const cloak = (career.cloak ??= { ticks: 0, since: -1 });
  if (cloak.since >= 0) cloak.ticks += tick - cloak.since;
  cloak.since = cloaked ? tick : -1;
}
