import { ROLES } from '../../content/definitions/turret';
import { length } from '../../math/vector';
import { hullOfUnit, idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import type { Gun, Hull } from '../rules';
import { aim, canReach, solveAim } from './aim';
import { Enemies } from './enemies';
import { canFire } from './guns';

/** The distance from a unit's centre to the circle of another. */
export function gapTo(battle: Battle, unit: number, other: number): number {
  const { x, y } = battle.units;
  return length(x[other] - x[unit], y[other] - y[unit]) - hullOfUnit(battle, other).radius;
}

function shipTarget(battle: Battle, enemies: Enemies, unit: number, hull: Hull): number {
  const { ordered, target, holding } = battle.units;
  if (isActive(battle, ordered[unit])) return ordered[unit];
  const current = isActive(battle, target[unit]) ? target[unit] : -1;
  // A crew keeps the target that it is fighting. One that is still out of reach gives way to a nearer one.
  if (current >= 0 && gapTo(battle, unit, current) <= hull.longestRange) return current;

  const { prefers } = hull.type.tactics;
  const within = hull.mobile && !holding[unit] ? Infinity : hull.longestRange + enemies.largest;
  const isPreferred = (enemy: number): boolean =>
    hullOfUnit(battle, enemy).guns.length > 0 === (prefers === 'armed');
  const worthLooking = prefers !== 'any' && enemies.anyArmed(unit, prefers === 'armed');
  const preferred = worthLooking ? enemies.nearest(unit, within, isPreferred) : -1;
  const next = preferred >= 0 ? preferred : enemies.nearest(unit, Infinity);
  const muchNearer =
    current < 0 || (next >= 0 && gapTo(battle, unit, next) < gapTo(battle, unit, current) * 0.8);
  return muchNearer ? next : current;
}

function gunTarget(battle: Battle, enemies: Enemies, unit: number, gun: Gun, mount: number): number {
  const { mounts, units } = battle;
  const hull = hullOfUnit(battle, unit);
  const reaches = (enemy: number): boolean => isActive(battle, enemy) && canReach(battle, unit, gun, enemy);
  const within = gun.weapon.range + hull.extent + enemies.largest;
  const nearest = (wanted: (type: Hull) => boolean): number =>
    enemies.nearest(unit, within, (enemy) => wanted(hullOfUnit(battle, enemy)) && reaches(enemy));
  const own = units.target[unit];

  if (reaches(mounts.ordered[mount])) return mounts.ordered[mount];
  if (gun.fixed && hull.mobile && own >= 0) {
    // The ship turns to bring a fixed gun to bear, so only the range counts.
    solveAim(battle, unit, gun, own);
    if (aim.inRange) return own;
  }
  const role = ROLES[mounts.role[mount]];
  if (role === 'offense') {
    for (const label of gun.priority) {
      const enemy = nearest(({ labels }) => labels.includes(label));
      if (enemy >= 0) return enemy;
    }
    if (gun.priority.length === 0) {
      const isLarge = ({ radius }: Hull): boolean => radius >= hull.radius;
      const large = reaches(own) && isLarge(hullOfUnit(battle, own)) ? own : nearest(isLarge);
      if (large >= 0) return large;
    }
  } else {
    const attacker = role === 'parent-target' ? -1 : enemies.nearestAttacker(unit, reaches);
    if (attacker >= 0) return attacker;
    if (reaches(own)) return own;
  }
  const enemy = enemies.nearest(unit, within, reaches);
  // A neutral that the ship is ordered to attack is not among its enemies until the first shot.
  return enemy < 0 && role === 'offense' && reaches(own) ? own : enemy;
}

function announce(battle: Battle, unit: number, target: number, mount?: string): void {
  if (target < 0) return;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'target',
    unit: idOfUnit(battle, unit),
    target: idOfUnit(battle, target),
    mount,
  });
}

/** Each armed ship chooses its target, and then each of its guns does, by its role. */
export function chooseTargets(battle: Battle): void {
  const { units, mounts } = battle;
  const enemies = new Enemies(battle);
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    const target = hull.guns.length > 0 ? shipTarget(battle, enemies, unit, hull) : -1;
    if (target === units.target[unit]) continue;
    units.target[unit] = target;
    units.swerve[unit] = 0;
    units.closest[unit] = target < 0 ? 0 : gapTo(battle, unit, target);
    announce(battle, unit, target);
  }
  for (const unit of battle.active) {
    hullOfUnit(battle, unit).guns.forEach((gun, number) => {
      const mount = units.firstMount[unit] + number;
      const target = canFire(battle, unit, gun, mount) ? gunTarget(battle, enemies, unit, gun, mount) : -1;
      if (target === mounts.target[mount]) return;
      mounts.target[mount] = target;
      announce(battle, unit, target, gun.id);
    });
  }
}
