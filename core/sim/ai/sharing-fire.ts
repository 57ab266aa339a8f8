/** Heavy guns and captains leave a target that is as good as dead, and heavy guns one that is too small for them. */
import { shotDamageOf } from '../../content/definitions/rate-of-fire';
import { gapTo, hullOfUnit, isActive, type Battle } from '../battle';
import { DECISION, startsSecond } from '../clock';
import { sees } from '../damage/environment';
import type { Gun } from '../gun';
import { areHostile } from '../hostility';
import type { Hull } from '../hull';
import { REASON } from '../player/reasons';
import { ANY_HULL } from '../sorts';
import { isAsGoodAsDead, isCommitted, KILL, shareOfBurst } from '../weapons/incoming';
import { isToldToAttack } from './orders';
import { because, choice, reaches } from './role-targets';
import { weaponTarget } from './weapon-targets';

/** A gun that will be loaded within these seconds claims its target, so that a salvo spreads before it leaves. */
const ABOUT_TO_FIRE = 3 * DECISION;
/** It looks for another target these seconds before it is loaded. */
const TIME_TO_TURN = 1;
/** A target is too small for a gun whose burst would destroy it this many times over. */
const OVERKILL = 2;

/** For each unit, the share of a kill that loaded guns mean to fire at it. It holds for one round of decisions. */
let claimed = new Float64Array(0);

export function clearClaims({ units }: Battle): void {
  if (claimed.length < units.count) claimed = new Float64Array(units.count * 2);
  claimed.fill(0, 0, units.count);
}

function isTaken(battle: Battle, enemy: number): boolean {
  return battle.units.incoming[enemy] + claimed[enemy] >= KILL;
}

/** A gun that hits at once does not leave its ship's attacker to what may still be far off. */
function keepsItsRounds(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const isAttacker =
    battle.units.target[enemy] === unit &&
    gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange;
  return gun.scarce && (gun.guided || !isAttacker);
}

/** Whether a gun chose a small target for want of any wish of its author's, or of need. */
function isWasted(battle: Battle, hull: Hull, gun: Gun, enemy: number): boolean {
  return (
    shotDamageOf(gun.payload) * gun.weapon.burst >= hullOfUnit(battle, enemy).toughness * OVERKILL &&
    gun.savesFor.length === 0 &&
    choice.reason !== REASON.priority &&
    choice.reason !== REASON.attacker &&
    !(choice.reason === REASON.parent && hull.type.tactics.priority.length > 0)
  );
}

function shareOut(battle: Battle, unit: number, hull: Hull, gun: Gun, mount: number, usual: number): number {
  const why = choice.reason;
  const among = (wanted: (enemy: number) => boolean): number =>
    weaponTarget(battle, unit, hull, gun, battle.mounts.role[mount], wanted);
  const isSmall = isWasted(battle, hull, gun, usual);
  if (!isSmall && !isTaken(battle, usual)) return usual;
  const { target, reason, cooldown } = battle.mounts;
  const hasTurnedAway = reason[mount] === REASON.shared || reason[mount] === REASON.worthier;
  if (hasTurnedAway && staysOn(battle, unit, gun, target[mount]) && !isTaken(battle, target[mount]))
    return because(reason[mount], target[mount]);
  // A search is dear. A gun makes one when its shot is near, and once a second while it finds nothing.
  const isDue = reason[mount] !== REASON.covered || cooldown[mount] > 0 || startsSecond(battle.state.tick);
  const searches = cooldown[mount] <= TIME_TO_TURN && isDue && (gun.guided || !gun.fixed);
  if (isSmall && searches) {
    const least = hullOfUnit(battle, usual).toughness * OVERKILL;
    const larger = among((enemy) => hullOfUnit(battle, enemy).toughness >= least && !isTaken(battle, enemy));
    if (larger >= 0) return because(REASON.worthier, larger);
  }
  if (!isTaken(battle, usual)) return because(why, usual);
  const other = searches ? among((enemy) => !isTaken(battle, enemy)) : -1;
  if (other >= 0) return because(REASON.shared, other);
  // A claim may come to nothing, so no gun holds its fire for one.
  if (!isAsGoodAsDead(battle, usual)) return because(why, usual);
  const living = searches ? among((enemy) => !isAsGoodAsDead(battle, enemy)) : -1;
  if (living >= 0) return because(REASON.shared, living);
  if (keepsItsRounds(battle, unit, gun, usual)) {
    choice.reason = REASON.covered;
    return -1;
  }
  battle.mounts.yields[mount] = 0;
  return because(why, usual);
}

/** The target of a heavy gun. It sets `yields` unless the gun is to fire whatever else is on its way there. */
export function sharedTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, mount: number): number {
  const { mounts } = battle;
  const current = mounts.target[mount];
  const usual = weaponTarget(battle, unit, hull, gun, mounts.role[mount], undefined);
  if (usual < 0) return usual;
  let target = usual;
  if (!isToldToAttack(battle, unit, usual)) {
    if (isCommitted(battle, gun, mount) && staysOn(battle, unit, gun, current))
      return current === usual ? usual : because(REASON.shared, current);
    mounts.yields[mount] = 1;
    target = shareOut(battle, unit, hull, gun, mount, usual);
  }
  if (target >= 0 && mounts.cooldown[mount] <= ABOUT_TO_FIRE)
    claimed[target] += shareOfBurst(battle, unit, gun, target);
  return target;
}

function staysOn(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  const { faction } = battle.units;
  return (
    isActive(battle, enemy) &&
    areHostile(battle, faction[unit], faction[enemy]) &&
    reaches(battle, unit, gun, enemy)
  );
}

/** The enemy that a captain turns to when the one that it has chosen is as good as dead. Else it is that one. */
export function livingEnemy(battle: Battle, unit: number, hull: Hull, enemy: number): number {
  const { units, mounts, enemies, rules } = battle;
  if (enemy < 0 || units.ordered[unit] >= 0 || !isAsGoodAsDead(battle, enemy)) return enemy;
  const first = units.firstMount[unit];
  const isItsOwnWork = hull.battery.timed.some(
    (gun) => mounts.target[first + gun] === enemy && isCommitted(battle, hull.guns[gun], first + gun),
  );
  if (isItsOwnWork) return enemy;
  // A ship that can go on firing leaves its target only for one that it can fire on too.
  const isFiring = hull.guns.some((_, gun) => mounts.target[first + gun] === enemy);
  const reach = isFiring ? hull.longestRange : Infinity;
  const isOpen = (other: number): boolean =>
    !isAsGoodAsDead(battle, other) && gapTo(battle, unit, other) <= reach && sees(battle, unit, other);
  for (const sort of [...hull.wanted, ANY_HULL]) {
    const other = enemies.nearest(unit, reach + rules.largest, sort, isOpen);
    if (other >= 0) return other;
  }
  return enemy;
}
