/** All that a commander knows: its own ships, and the enemies that its side sees. Tactics get nothing else. */
import { length, type Circle, type Point } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { orderOf } from '../ai/orders';
import { TICKS_PER_SECOND } from '../clock';
import { CLEAR_SIGHT, sees } from '../damage/environment';
import { healthShare } from '../damage/stats';
import { fireOfGun } from '../ending/strength';
import type { Gun } from '../gun';
import { areHostile } from '../hostility';
import type { Hull } from '../hull';
import { ANY_HULL } from '../sorts';
import { sideSees } from '../sensors/sight';
import { isAsGoodAsDead } from '../weapons/incoming';
import { isLed } from './delegation';
import { chanceToHit, type Layers, type Silhouette } from './figures';
import type { Group } from './plan';

/** A gun that works and has ammunition. */
export interface Armament {
  gun: Gun;
  /** Damage a second, when every shot hits. */
  fire: number;
  /** The unit that it fires on, or -1. */
  target: number;
}

/** A unit of either side. */
export interface Ship extends Point, Layers {
  unit: number;
  hull: Hull;
  vx: number;
  vy: number;
  heading: number;
  /** Its top speed, with what is left of its drive. */
  speed: number;
  /** What its shield can hold, with what is left of its modules. */
  fullShield: number;
  guns: Armament[];
  /** The damage a second that it is expected to do to the other side. */
  threat: number;
  /** The damage a second that it is expected to take from the guns that are on it. */
  incoming: number;
  /** The damage of the first shots of the ships that this plan has sent at it. Infinity when enough is on its way. */
  claimed: number;
  /** The unit that its captain fights, or -1. */
  target: number;
  /** What it is worth to stop it, as damage a second: its threat, its craft, and its part in the objectives. */
  worth: number;
  isFriend: boolean;
  /** Whether it runs, or would if it had no orders, and whether that is because its side has routed. */
  isFleeing: boolean;
  isRouted: boolean;
  /** For the side's own: the range that it is ordered to keep. */
  range?: number;
  /** The group that it had in the last plan. */
  last?: Group;
}

export type Nebula = Circle & { sensorRange: number };

export interface View {
  /** The ships that the commander may give orders to. */
  own: Ship[];
  /** Those, and the rest of its side. */
  friends: Ship[];
  enemies: Ship[];
  /** Each of these, by its row. */
  ships: Map<number, Ship>;
  /** The rocks that stop shots, and the nebulas. */
  rocks: readonly Circle[];
  nebulas: readonly Nebula[];
  /** Seconds since one of these ships arrived, or its side lost a unit or defeated one. */
  undecided: number;
  /** The same, or since one of them was hit. */
  quiet: number;
}

/** Damage a second that stands for being there at all, and for each craft that a carrier keeps in space. */
const UNARMED_WORTH = 1;
const CRAFT_WORTH = 5;
/** The share of its worth that a ship has left while it runs. */
const FLEEING_SHARE = 0.2;

/** The distance from a point to a ship's circle. */
export function gapBetween(from: Point, to: Pick<Ship, 'x' | 'y' | 'hull'>): number {
  return Math.max(0, length(to.x - from.x, to.y - from.y) - to.hull.radius);
}

export function toughnessOf({ shield, armor, health }: Layers): number {
  return shield + armor + health;
}

/** Hits fall on all sections alike, so a ship lasts only as long as its weakest vital one. */
function layersOf({ units, sections }: Battle, unit: number, hull: Hull): Layers {
  const all = { shield: units.shield[unit], armor: 0, health: 0 };
  let weakest = { shield: all.shield, armor: 0, health: Infinity };
  hull.sections.forEach(({ vital }, i) => {
    const armor = sections.armor[units.firstSection[unit] + i];
    const health = sections.health[units.firstSection[unit] + i];
    all.armor += armor;
    all.health += health;
    const count = hull.sections.length;
    if (vital && (armor + health) * count < weakest.armor + weakest.health)
      weakest = { shield: all.shield, armor: armor * count, health: health * count };
  });
  return toughnessOf(weakest) < toughnessOf(all) ? weakest : all;
}

function shipOf(battle: Battle, unit: number, isFriend: boolean): Ship {
  const { units, mounts } = battle;
  const hull = hullOfUnit(battle, unit);
  const guns: Armament[] = [];
  hull.guns.forEach((gun, number) => {
    const mount = units.firstMount[unit] + number;
    if (mounts.working[mount] === 0 || mounts.ammo[mount] === 0 || gun.laid) return;
    guns.push({ gun, fire: fireOfGun(hull, gun, mounts.ammo[mount]), target: mounts.target[mount] });
  });
  const { retreats, surrenderBelow } = hull.type.tactics;
  const { shield, armor, health } = layersOf(battle, unit, hull);
  return {
    unit,
    hull,
    x: units.x[unit],
    y: units.y[unit],
    vx: units.vx[unit],
    vy: units.vy[unit],
    heading: units.heading[unit],
    speed: hull.speed * units.drive[unit],
    fullShield: hull.shield * units.shielding[unit],
    shield,
    armor,
    health,
    guns,
    threat: 0,
    incoming: 0,
    claimed: !isFriend && isAsGoodAsDead(battle, unit) ? Infinity : 0,
    target: units.target[unit],
    worth: 0,
    isFriend,
    range: undefined,
    isFleeing:
      units.retreating[unit] === 1 || (isFriend && retreats && healthShare(battle, unit) < surrenderBelow),
    isRouted: units.routedAt[unit] > 0,
    last: undefined,
  };
}

/** The ship that a gun is likeliest to be fired at: the mean of some, by how much fire each can take. */
function typicalOf(ships: readonly Ship[]): Silhouette {
  const whole = ships.reduce((sum, ship) => sum + toughnessOf(ship), 1e-9);
  const mean = (figure: keyof Silhouette): number =>
    ships.reduce((sum, ship) => sum + ship.hull[figure] * toughnessOf(ship), 0) / whole;
  return { radius: mean('radius'), speed: mean('speed'), acceleration: mean('acceleration') };
}

function weighFire(side: readonly Ship[], others: readonly Ship[], ships: View['ships']): void {
  const typical = typicalOf(others);
  for (const ship of side) {
    for (const { gun, fire, target } of ship.guns) {
      ship.threat += fire * chanceToHit(gun, typical, Math.min(gun.range, ship.hull.preferredRange));
      const victim = ships.get(target);
      if (victim) victim.incoming += fire * chanceToHit(gun, victim.hull, gapBetween(ship, victim));
    }
    const craft = ship.hull.type.hangars.reduce((sum, { maxActive }) => sum + maxActive, 0);
    ship.worth = (UNARMED_WORTH + ship.threat + craft * CRAFT_WORTH) * (ship.isFleeing ? FLEEING_SHARE : 1);
  }
}

/** Sensors and cloaks are the side's. Through a nebula, one of its units must be near enough. */
function sightOf(battle: Battle, faction: number, friends: readonly Ship[]): (enemy: number) => boolean {
  const { units, rules, enemies } = battle;
  const farthest = friends.reduce((most, { unit }) => Math.max(most, units.sight[unit]), 0);
  return (enemy) => {
    if (!sideSees(battle, faction, enemy)) return false;
    const range = Math.min(farthest, units.sight[enemy]);
    const spots = (unit: number): boolean =>
      rules.sides[units.faction[unit]] === rules.sides[faction] && sees(battle, unit, enemy);
    return range === CLEAR_SIGHT || enemies.nearest(enemy, range + rules.largest, ANY_HULL, spots) >= 0;
  };
}

export function viewOf(battle: Battle, faction: number, last: readonly Group[]): View {
  const { units, rules, state, active } = battle;
  const isOurs = (unit: number): boolean =>
    unit >= 0 && rules.sides[units.faction[unit]] === rules.sides[faction];
  const friends = active.filter(isOurs).map((unit) => shipOf(battle, unit, true));
  const isSeen = sightOf(battle, faction, friends);
  const enemies = active
    .filter((unit) => areHostile(battle, faction, units.faction[unit]) && isSeen(unit))
    .map((unit) => shipOf(battle, unit, false));
  const ships = new Map<number, Ship>();
  let [hitAt, changedAt] = [0, 0];
  for (const ship of [...friends, ...enemies]) {
    ships.set(ship.unit, ship);
    hitAt = Math.max(hitAt, units.hurtAt[ship.unit]);
    changedAt = Math.max(changedAt, units.arrivedAt[ship.unit]);
  }
  for (let unit = 0; unit < units.count; unit++)
    if (units.lostAt[unit] > changedAt && (isOurs(unit) || isOurs(units.lostTo[unit])))
      changedAt = units.lostAt[unit];
  weighFire(friends, enemies, ships);
  weighFire(enemies, friends, ships);
  const own = friends.filter(({ unit }) => units.faction[unit] === faction && isLed(battle, unit));
  for (const ship of own) {
    const order = orderOf(battle, ship.unit);
    if (order?.tag === 'attack') ship.range = order.range;
  }
  for (const group of last)
    for (const unit of group.members) {
      const ship = ships.get(unit);
      if (ship) ship.last = group;
    }
  return {
    own,
    friends,
    enemies,
    ships,
    rocks: rules.obstacles,
    nebulas: rules.zones.filter((zone): zone is typeof zone & Nebula => zone.sensorRange !== undefined),
    quiet: (state.tick - Math.max(hitAt, changedAt)) / TICKS_PER_SECOND,
    undecided: (state.tick - changedAt) / TICKS_PER_SECOND,
  };
}
