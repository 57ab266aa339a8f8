import { REASON } from '../player/reasons';
import { layingRangeOf } from '../../content/definitions/mines';
import { ROLES } from '../../content/definitions/turret';
import { hullOfUnit, idOfUnit, isActive, type Battle } from '../battle';
import { READY } from '../clock';
import type { Gun } from '../gun';
import { areHostile, isAlly } from '../hostility';
import type { Hull } from '../hull';
import { ANY_HULL, withLabel } from '../sorts';
import { isInReach, leadMissile, leadUnit } from '../weapons/aim';
import { sees } from '../damage/environment';
import { canPay, shareEnergy } from '../weapons/energy';
import { isWorthMining, laysMines } from '../weapons/mine-laying';
import { holdsFire } from './cloaking';
import { isWorthAShot, suits } from './effectiveness';
import { isSaving, orderedTarget } from './saved-shots';
import { nearestMine } from './sweeping';
import { idOfMissile } from '../weapons/missiles';
import { announceTarget } from './targeting';
import { aim } from '../weapons/firing-solution';

const POINT_DEFENSE = ROLES.indexOf('point-defense');
const PARENT_TARGET = ROLES.indexOf('parent-target');
const OFFENSE = ROLES.indexOf('offense');

/** Seconds that a ship with no skill in tactics takes to open fire after a change of target, and one without a bridge. */
const REACTION = 0.4;
const LEADERLESS_REACTION = 1.5;

/** For each unit, a list of rows: `first[unit]` is one, and `next[row]` the one after it. */
class Lists {
  first = new Int32Array(0);
  next = new Int32Array(0);

  clear(units: number, rows: number): void {
    if (this.first.length < units) this.first = new Int32Array(units * 2);
    if (this.next.length < rows) this.next = new Int32Array(rows * 2);
    this.first.fill(-1, 0, units);
  }

  add(unit: number, row: number): void {
    this.next[row] = this.first[unit];
    this.first[unit] = row;
  }
}

/** The enemies that target each unit, and the missiles aimed at it that can be shot down. */
const attackers = new Lists();
const incoming = new Lists();

/** Whether any hull in the battle lays mines. */
let hasMines = false;

function listThreats(battle: Battle): void {
  const { units, missiles } = battle;
  attackers.clear(units.count, units.count);
  incoming.clear(units.count, missiles.count);
  for (const unit of battle.active) {
    const victim = units.target[unit];
    if (victim >= 0 && areHostile(battle, units.faction[unit], units.faction[victim]))
      attackers.add(victim, unit);
  }
  for (let row = 0; row < missiles.count; row++)
    if (missiles.health[row] > 0 && missiles.target[row] >= 0) incoming.add(missiles.target[row], row);
}

function squaredFrom({ units }: Battle, unit: number, x: number, y: number): number {
  return (x - units.x[unit]) * (x - units.x[unit]) + (y - units.y[unit]) * (y - units.y[unit]);
}

/** The only enemies that the gun which is choosing will consider, if it is particular. */
let isWanted: ((enemy: number) => boolean) | undefined;
/** Whether that gun has passed over an enemy for being inside its minimum range. */
let metTooNear = false;

function reaches(battle: Battle, unit: number, gun: Gun, enemy: number): boolean {
  if (isWanted && !isWanted(enemy)) return false;
  if (gun.laid) return isWorthMining(battle, unit, gun, enemy) && sees(battle, unit, enemy);
  leadUnit(battle, unit, gun, enemy);
  metTooNear ||= aim.tooNear && sees(battle, unit, enemy);
  return isInReach(battle, unit, gun) && sees(battle, unit, enemy);
}

/** The row of the nearest missile aimed at a unit that a gun can reach, or -1. */
function nearestMissile(battle: Battle, unit: number, gun: Gun): number {
  const { missiles, units } = battle;
  let best = -1;
  let least = units.sight[unit] * units.sight[unit];
  for (let row = incoming.first[unit]; row >= 0; row = incoming.next[row]) {
    const squared = squaredFrom(battle, unit, missiles.x[row], missiles.y[row]);
    if (squared > least) continue;
    leadMissile(battle, unit, gun, row);
    if (!isInReach(battle, unit, gun)) continue;
    best = row;
    least = squared;
  }
  return best;
}

function nearestAttacker(battle: Battle, unit: number, gun: Gun, within: number): number {
  const { x, y } = battle.units;
  let best = -1;
  let least = within * within;
  for (let enemy = attackers.first[unit]; enemy >= 0; enemy = attackers.next[enemy]) {
    const squared = squaredFrom(battle, unit, x[enemy], y[enemy]);
    if (squared > least || !reaches(battle, unit, gun, enemy)) continue;
    best = enemy;
    least = squared;
  }
  return best;
}

/** Why the gun that chose last did so. */
let reason = REASON.idle;

function because(why: number, target: number): number {
  reason = target < 0 ? REASON.idle : why;
  return target;
}

function offenseTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, within: number): number {
  const { enemies, units, state } = battle;
  const isReached = (enemy: number): boolean => reaches(battle, unit, gun, enemy);
  const priority =
    state.roster[unit].priorities?.find((each) => hull.guns[each.gun] === gun)?.labels.map(withLabel) ??
    gun.priority;
  for (const sort of priority) {
    const enemy = enemies.nearest(unit, within, sort, isReached);
    if (enemy >= 0) return because(REASON.priority, enemy);
  }
  if (priority.length > 0) return -1;
  const isLarge = (enemy: number): boolean =>
    hullOfUnit(battle, enemy).radius >= hull.radius && isReached(enemy);
  const own = units.target[unit];
  return because(
    REASON.large,
    own >= 0 && isLarge(own) ? own : enemies.nearest(unit, within, ANY_HULL, isLarge),
  );
}

function unitTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, role: number): number {
  const { units, enemies, rules } = battle;
  const own = units.target[unit];
  if (gun.laid) {
    const isNear = (enemy: number): boolean => reaches(battle, unit, gun, enemy);
    return because(
      REASON.laying,
      enemies.nearest(unit, layingRangeOf(gun.weapon) + rules.largest, ANY_HULL, isNear),
    );
  }
  if (gun.fixed && hull.mobile && own >= 0 && (!isWanted || isWanted(own))) {
    // The ship turns to bring a fixed gun to bear, so only the range counts.
    leadUnit(battle, unit, gun, own);
    if (aim.inRange) return because(REASON.parent, own);
  }
  const within = gun.range + hull.gunSpan + rules.largest;
  const chosen =
    role === OFFENSE
      ? offenseTarget(battle, unit, hull, gun, within)
      : role === PARENT_TARGET
        ? -1
        : because(REASON.attacker, nearestAttacker(battle, unit, gun, within));
  if (chosen >= 0) return chosen;
  if (role !== OFFENSE && own >= 0 && reaches(battle, unit, gun, own)) return because(REASON.parent, own);
  const enemy = enemies.nearest(unit, within, ANY_HULL, (each) => reaches(battle, unit, gun, each));
  // A hulk, or a neutral that the ship is ordered to attack, is not among its enemies.
  return enemy < 0 && role === OFFENSE && own >= 0 && reaches(battle, unit, gun, own)
    ? because(REASON.parent, own)
    : because(REASON.nearest, enemy);
}

/** What a gun's role makes it choose, among the enemies that pass a test. */
function targetAmong(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: typeof isWanted,
): number {
  isWanted = wanted;
  const target = unitTarget(battle, unit, hull, gun, role);
  isWanted = undefined;
  return target;
}

/** The same for a gun that would rather fire on what it hurts most, and spends nothing on what it cannot hurt. */
function effectiveTarget(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: typeof isWanted,
): number {
  const usual = targetAmong(battle, unit, hull, gun, role, wanted);
  if (!gun.choosy || gun.laid || usual < 0 || suits(battle, unit, gun, usual)) return usual;
  const why = reason;
  const among = (test: (enemy: number) => boolean): number =>
    targetAmong(battle, unit, hull, gun, role, (enemy) => (!wanted || wanted(enemy)) && test(enemy));
  const suited = among((enemy) => suits(battle, unit, gun, enemy));
  if (suited >= 0) return because(REASON.suited, suited);
  if (isWorthAShot(battle, unit, gun, usual)) return because(why, usual);
  const other = among((enemy) => isWorthAShot(battle, unit, gun, enemy));
  reason = other < 0 ? REASON.harmless : REASON.suited;
  return other;
}

/** The same for a weapon with a list of its own. */
function listedTarget(battle: Battle, unit: number, hull: Hull, gun: Gun, role: number): number {
  const ordered = orderedTarget(battle, unit);
  if (ordered >= 0 && targetAmong(battle, unit, hull, gun, role, (enemy) => enemy === ordered) >= 0)
    return because(REASON.ordered, ordered);
  for (const sort of gun.savesFor) {
    const target = effectiveTarget(battle, unit, hull, gun, role, (enemy) =>
      sort.has(hullOfUnit(battle, enemy)),
    );
    if (target >= 0) return because(REASON.listed, target);
  }
  if (!isSaving(battle, unit, gun)) return effectiveTarget(battle, unit, hull, gun, role, undefined);
  reason = REASON.saving;
  return -1;
}

/** What keeps a gun from firing says more than why it chose its target. */
function hindranceOf(battle: Battle, unit: number, gun: Gun, mount: number, hasTarget: boolean): number {
  const { charged, cooldown } = battle.mounts;
  if (charged[mount] > 0) return REASON.charging;
  if (!hasTarget)
    return metTooNear && (reason === REASON.idle || reason === REASON.saving) ? REASON.tooNear : reason;
  const isShort = gun.weapon.energy > 0 && cooldown[mount] <= READY && !canPay(battle, unit, gun, mount);
  return isShort ? REASON.noEnergy : reason;
}

function chooseFor(battle: Battle, unit: number, hull: Hull, gun: Gun, mount: number): void {
  const { mounts, units, missiles } = battle;
  if (mounts.manned[mount] === 1) return;
  const ordered = mounts.ordered[mount];
  let target = -1;
  let quarry = -1;
  metTooNear = false;
  if (mounts.working[mount] === 0) reason = REASON.broken;
  else if (mounts.ammo[mount] === 0 && mounts.beamLeft[mount] === 0) reason = REASON.empty;
  else if (mounts.drained[mount] === 1 && mounts.beamLeft[mount] === 0) reason = REASON.noEnergy;
  else if (mounts.unstaffed[mount] === 1) reason = REASON.unstaffed;
  else if (units.cloaked[unit] && holdsFire(battle, unit)) reason = REASON.cloaked;
  else if (isActive(battle, ordered) && !isAlly(battle, unit, ordered) && reaches(battle, unit, gun, ordered))
    target = because(REASON.ordered, ordered);
  else {
    const role = mounts.role[mount];
    const isPointDefense =
      role === POINT_DEFENSE || (gun.flak && role !== OFFENSE && gun.savesFor.length === 0);
    const defends = isPointDefense && gun.stopsMissiles && gun.weapon.vsHull > 0;
    const row = defends ? nearestMissile(battle, unit, gun) : -1;
    if (row >= 0) quarry = because(REASON.missile, missiles.serial[row]);
    else if (gun.savesFor.length > 0) target = listedTarget(battle, unit, hull, gun, role);
    else if (gun.choosy) target = effectiveTarget(battle, unit, hull, gun, role, undefined);
    else target = unitTarget(battle, unit, hull, gun, role);
    const isFree = hasMines && row < 0 && (target < 0 || (defends && reason !== REASON.attacker));
    const mine = isFree ? nearestMine(battle, unit, gun, defends) : -1;
    if (mine >= 0) [target, quarry] = [-1, because(REASON.sweeping, missiles.serial[mine])];
  }
  mounts.reason[mount] = hindranceOf(battle, unit, gun, mount, target >= 0 || quarry >= 0);
  if (target === mounts.target[mount] && quarry === mounts.quarry[mount]) return;
  if (target >= 0 && mounts.target[mount] >= 0 && !gun.laid) {
    const pause = units.commanded[unit] ? REACTION * (1 - units.tactics[unit]) : LEADERLESS_REACTION;
    mounts.cooldown[mount] = Math.max(mounts.cooldown[mount], pause);
  }
  mounts.target[mount] = target;
  mounts.quarry[mount] = quarry;
  mounts.aimAt[mount] = 0;
  if (battle.events && (target >= 0 || quarry >= 0))
    announceTarget(battle, unit, target >= 0 ? idOfUnit(battle, target) : idOfMissile(quarry), gun.id);
}

/** Each gun chooses among the targets that it can reach, by its role. */
export function chooseGunTargets(battle: Battle): void {
  const { firstMount } = battle.units;
  listThreats(battle);
  hasMines = laysMines(battle.rules);
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    for (let number = 0; number < hull.guns.length; number++)
      chooseFor(battle, unit, hull, hull.guns[number], firstMount[unit] + number);
    if (hull.battery.powered.length > 0) shareEnergy(battle, unit);
  }
}
