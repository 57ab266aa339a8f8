import { ROLES, type Role } from '../content/definitions/turret';
import { radians, wrapAngle } from '../math/trig';
import type { Unit } from '../scenario/objects';
import { noteArrival, takeCensus, type Battle } from './battle';
import type { Hull } from './rules';
import { ACTIVE } from './state';
import { addRow } from './table';

const STANCE_ROLES: Record<Unit['stance'], Role | undefined> = {
  balanced: undefined,
  defensive: 'point-defense',
  aggressive: 'offense',
};

function addSections({ sections }: Battle, hull: Hull, placed: Unit): void {
  for (const { id, health, armor } of hull.sections) {
    const row = addRow(sections, sections.health);
    const damage = placed.damage.reduce(
      (sum, { section = hull.sections[0].id, amount }) => sum + (section === id ? amount : 0),
      0,
    );
    sections.armor[row] = Math.max(0, armor - damage);
    sections.health[row] = Math.max(0, health - Math.max(0, damage - armor));
  }
}

function addMounts({ mounts, ledger }: Battle, hull: Hull, placed: Unit, unit: number): void {
  for (const gun of hull.guns) {
    const row = addRow(mounts, mounts.swing);
    const order = placed.mounts.findLast(({ id }) => id === gun.id);
    mounts.ammo[row] = gun.weapon.ammo ?? -1;
    mounts.role[row] = ROLES.indexOf(order?.role ?? STANCE_ROLES[placed.stance] ?? gun.role);
    mounts.ordered[row] = mounts.target[row] = mounts.firedAt[row] = -1;
    if (order?.target) ledger.awaited.push({ unit, mount: row, target: order.target });
  }
}

function addUnit(battle: Battle, placed: Unit, spawn: string | undefined, watched: boolean): number {
  const { units, rules, ledger } = battle;
  const unit = addRow(units, units.x);
  const origin = placed.id ?? '';
  const times = noteArrival(battle, origin, unit);
  const id = times > 1 ? `${origin}#${times}` : origin;
  ledger.roster.push({ id, origin, name: placed.name, group: placed.group, spawn, watched });

  units.hull[unit] = rules.hullNumbers.get(placed.type) ?? 0;
  units.faction[unit] = rules.factionNumbers.get(placed.faction) ?? 0;
  units.status[unit] = ACTIVE;
  units.x[unit] = placed.x;
  units.y[unit] = placed.y;
  units.heading[unit] = wrapAngle(radians(placed.heading));
  units.holding[unit] = Number(placed.order === 'hold');
  units.ordered[unit] = units.target[unit] = units.lostAt[unit] = units.lostTo[unit] = -1;
  units.firstSection[unit] = battle.sections.count;
  units.firstMount[unit] = battle.mounts.count;
  addSections(battle, rules.hulls[units.hull[unit]], placed);
  addMounts(battle, rules.hulls[units.hull[unit]], placed, unit);
  if (placed.target) ledger.awaited.push({ unit, mount: -1, target: placed.target });
  return unit;
}

/** Hands out the ordered targets that are now in the battle. An order to attack an ally is dropped. */
function deliverOrders({ ledger, arrivals, units, mounts, rules: { sides } }: Battle): void {
  ledger.awaited = ledger.awaited.filter(({ unit, mount, target: id }) => {
    const target = arrivals.get(id)?.at(-1);
    if (target === undefined) return units.status[unit] === ACTIVE;
    if (sides[units.faction[target]] === sides[units.faction[unit]]) return false;
    if (mount < 0) units.ordered[unit] = target;
    else mounts.ordered[mount] = target;
    return false;
  });
}

/** Brings units into the battle, at its start or by a spawn, and returns their numbers. */
export function addUnits(battle: Battle, placed: readonly Unit[], spawn?: string, watched = false): number[] {
  const added = placed.map((unit) => addUnit(battle, unit, spawn, watched));
  deliverOrders(battle);
  battle.ledger.lastProgress = battle.ledger.tick;
  takeCensus(battle, battle.active.concat(added));
  return added;
}
