import { ROLES, type Role } from '../content/definitions/turret';
import { nextRandom } from '../math/random';
import { radians, wrapAngle } from '../math/trig';
import { STANCES, type Unit } from '../scenario/elements/objects';
import { hullOfUnit, noteArrival, takeCensus, unitNamed, type Battle } from './battle';
import { isAlly } from './hostility';
import { loseSection } from './damage/damage';
import { formWings } from './navigation/formation';
import { recomputeStats } from './damage/recompute-stats';
import { CLEAR_SIGHT, environmentOf } from './damage/environment';
import { wakeFor } from './logic/waking';
import { scan } from './sensors/scan';
import { ACTIVE } from './state';
import { addPeople, placePeople } from './crew/boarding';
import { addRow } from './table';
import { stow } from './trade/stowage';
import { designKeyOf } from '../scenario/resolve-unit';

const STANCE_ROLES: Record<Unit['stance'], Role | undefined> = {
  balanced: undefined,
  defensive: 'point-defense',
  aggressive: 'offense',
};

/** The columns in which a new unit has nothing yet. */
const NONE_YET = [
  'fateBy',
  'leeway',
  'wing',
  'leader',
  'threat',
  'orderedAt',
  'ordered',
  'sought',
  'target',
  'carrier',
  'hangar',
  'captor',
  'hurtAt',
  'attackedAt',
  'attackedBy',
  'perk',
  'lostAt',
  'lostTo',
] as const;

/** Fills a unit's sections, modules, shield, crew and magazines, as when it was built. */
export function makeWhole(battle: Battle, unit: number): void {
  const { units, sections, modules, mounts } = battle;
  const hull = hullOfUnit(battle, unit);
  hull.sections.forEach(({ health, armor }, i) => {
    sections.health[units.firstSection[unit] + i] = health;
    sections.armor[units.firstSection[unit] + i] = armor;
  });
  hull.modules.forEach(({ health }, i) => (modules.health[units.firstModule[unit] + i] = health));
  hull.guns.forEach(({ weapon }, i) => (mounts.ammo[units.firstMount[unit] + i] = weapon.ammo ?? -1));
  mounts.drained.fill(0, units.firstMount[unit], units.firstMount[unit] + hull.guns.length);
  units.shield[unit] = hull.shield;
  units.energy[unit] = hull.type.energy.capacity;
  units.crew[unit] = hull.type.hull.crew;
  units.prize[unit] = 0;
  if (hull.deck) placePeople(battle, unit, hull.deck);
  recomputeStats(battle, unit);
}

/** Gives each of a unit's turrets the role that goes with a stance. */
export function setStance(battle: Battle, unit: number, stance: Unit['stance']): void {
  const { units, mounts } = battle;
  units.stance[unit] = STANCES.indexOf(stance);
  hullOfUnit(battle, unit).guns.forEach(({ role }, gun) => {
    mounts.role[units.firstMount[unit] + gun] = ROLES.indexOf(STANCE_ROLES[stance] ?? role);
  });
}

function addFittings(battle: Battle, unit: number, placed: Unit): void {
  const { units, sections, modules, mounts, hangars, abilities, state } = battle;
  const hull = hullOfUnit(battle, unit);
  units.firstSection[unit] = sections.count;
  units.firstModule[unit] = modules.count;
  units.firstMount[unit] = mounts.count;
  units.firstHangar[unit] = hangars.count;
  units.firstAbility[unit] = abilities.count;
  if (hull.deck) addPeople(battle, unit, hull.deck);
  hull.sections.forEach(() => addRow(sections, sections.health));
  hull.modules.forEach(() => addRow(modules, modules.health));
  hull.type.abilities.forEach(() => addRow(abilities, abilities.readyAt));
  for (const { stock } of hull.type.hangars) {
    const row = addRow(hangars, hangars.stock);
    hangars.stock[row] = stock;
  }
  for (const gun of hull.guns) {
    const row = addRow(mounts, mounts.swing);
    const order = placed.mounts.findLast(({ id }) => id === gun.id);
    mounts.role[row] = ROLES.indexOf(order?.role ?? STANCE_ROLES[placed.stance] ?? gun.role);
    mounts.ordered[row] =
      mounts.target[row] =
      mounts.quarry[row] =
      mounts.firedAt[row] =
      mounts.barrel[row] =
      mounts.ready[row] =
        -1;
    if (order?.target) state.awaited.push({ unit, mount: row, target: order.target });
  }
}

function addStartingDamage(battle: Battle, unit: number, placed: Unit): void {
  const { sections, units } = battle;
  const hull = hullOfUnit(battle, unit);
  for (const { section: id = hull.sections[0].id, amount } of placed.damage) {
    const section = hull.sections.findIndex((each) => each.id === id);
    const row = units.firstSection[unit] + section;
    sections.health[row] = Math.max(0, sections.health[row] - Math.max(0, amount - sections.armor[row]));
    sections.armor[row] = Math.max(0, sections.armor[row] - amount);
    loseSection(battle, unit, section, -1);
  }
}

/** Adds a unit's rows. It takes part once a census has been taken with it. */
export function addUnit(battle: Battle, placed: Unit, spawn?: string): number {
  const { units, rules, state } = battle;
  const unit = addRow(units, units.x);
  const origin = placed.id ?? '';
  const times = noteArrival(battle, { origin, group: placed.group }, unit);
  const shorthand = placed.target === undefined ? [] : [{ tag: 'attack', target: placed.target } as const];
  const orders = [...shorthand, ...placed.orders.flatMap(({ queue }) => queue)];
  const id = times > 1 ? `${origin}#${times}` : origin;
  const { name, group, base } = placed;
  state.roster.push({
    id,
    origin,
    name,
    group,
    base,
    spawn,
    hitAt: undefined,
    priorities: undefined,
    orders,
    perks: [],
  });

  for (const column of NONE_YET) units[column][unit] = -1;
  units.hull[unit] = rules.hullNumbers.get(designKeyOf(placed)) ?? 0;
  units.faction[unit] =
    units.firstFaction[unit] =
    units.rightfulFaction[unit] =
      rules.factionNumbers.get(placed.faction) ?? 0;
  units.arrivedAt[unit] = state.tick;
  units.lot[unit] = Math.floor(nextRandom(state.random) * 0x40000000);
  units.x[unit] = units.polledX[unit] = placed.x;
  units.y[unit] = units.polledY[unit] = placed.y;
  units.heading[unit] = units.course[unit] = wrapAngle(radians(placed.heading));
  units.playable[unit] = Number(placed.playable);
  units.stance[unit] = STANCES.indexOf(placed.stance);
  units.holding[unit] = Number(placed.order === 'hold');
  units.sight[unit] = environmentOf(battle)?.sensorRange ?? CLEAR_SIGHT;
  const { skills } = hullOfUnit(battle, unit).type;
  units.weaponry[unit] = placed.skills.weaponry ?? skills.weaponry ?? 0;
  units.tactics[unit] = placed.skills.tactics ?? skills.tactics ?? 0;
  addFittings(battle, unit, placed);
  makeWhole(battle, unit);
  addStartingDamage(battle, unit, placed);
  stow(battle, unit, placed);
  wakeFor(battle, unit);
  return unit;
}

/** Hands mounts the ordered targets that are now in the battle. An order to fire on an ally is dropped. */
function deliverOrders(battle: Battle): void {
  const { state, units, mounts } = battle;
  state.awaited = state.awaited.filter(({ unit, mount, target: id }) => {
    const target = unitNamed(battle, id);
    if (target < 0) return units.status[unit] === ACTIVE;
    if (!isAlly(battle, unit, target)) mounts.ordered[mount] = target;
    return false;
  });
}

/** Brings units into the battle, at its start or by a spawn, and returns their numbers. */
export function addUnits(battle: Battle, placed: readonly Unit[], spawn?: string): number[] {
  const added = placed.map((unit) => addUnit(battle, unit, spawn));
  takeCensus(battle, added);
  deliverOrders(battle);
  formWings(battle, added);
  scan(battle);
  battle.state.lastProgress = battle.state.tick;
  return added;
}
