import { spaceFor } from '../../math/free-space';
import { nextRandom } from '../../math/random';
import { cos, sin, TURN } from '../../math/trig';
import { distance, meanOf, type Circle } from '../../math/vector';
import type { Unit } from '../../scenario/elements/objects';
import type { Arrival } from '../../scenario/contexts/world';
import { addUnits } from '../arrivals';
import { hullOfUnit, idOfUnit, idOrNull, isActive, secondsOf, unitNamed, type Battle } from '../battle';
import { DESTROYED, ESCAPED, IN_HANGAR } from '../state';
import { atBayDoor } from '../weapons/hangars';
import { followUpStatuses, setStatus } from '../damage/status';
import { forgetUnits } from './missions';
import { wakeForSpawn } from './waking';
import { designKeyOf } from '../../scenario/resolve-unit';

/** Between a unit whose own spot is taken and what it is put beside. */
const CLEARANCE = 10;

function radiusOf({ rules }: Battle, unit: Unit): number {
  return rules.hulls[rules.hullNumbers.get(designKeyOf(unit)) ?? 0].radius;
}

/** The fleet keeps its shape, and lies wholly inside the region if it fits. */
function movedInto(battle: Battle, units: readonly Unit[], region: Circle): Unit[] {
  const middle = meanOf(units);
  const size = units.reduce((most, unit) => Math.max(most, distance(unit, middle)), 0);
  const { random } = battle.state;
  const reach = Math.max(0, region.radius - size) * Math.sqrt(nextRandom(random));
  const angle = nextRandom(random) * TURN;
  const dx = region.x + cos(angle) * reach - middle.x;
  const dy = region.y + sin(angle) * reach - middle.y;
  return units.map((unit) => ({ ...unit, x: unit.x + dx, y: unit.y + dy }));
}

function clearOfOthers(battle: Battle, units: readonly Unit[]): Unit[] {
  const { x, y } = battle.units;
  const taken = [
    ...battle.present.map((unit) => ({ x: x[unit], y: y[unit], radius: hullOfUnit(battle, unit).radius })),
    ...battle.rules.obstacles,
  ];
  const wanted = units.map((unit) => ({ x: unit.x, y: unit.y, radius: radiusOf(battle, unit) }));
  const space = spaceFor([...taken, ...wanted]);
  for (const circle of taken) space.take(circle);
  return wanted.map((circle, i) => {
    const spot = space.isFree(circle) ? circle : { ...circle, ...space.nearestFree(circle, CLEARANCE) };
    space.take(spot);
    return { ...units[i], x: spot.x, y: spot.y };
  });
}

/** A fleet whose carrier has yet to spawn arrives as if it had none. */
export function spawnFleet(battle: Battle, { id, units, region, from }: Arrival): void {
  if (units.length === 0) return;
  const { plan } = battle.rules;
  const carrier = unitNamed(battle, from);
  const area = plan.regions.get(region ?? '');
  const wanted =
    carrier >= 0
      ? units.map((unit, door) => ({ ...unit, ...atBayDoor(battle, carrier, door, radiusOf(battle, unit)) }))
      : area
        ? movedInto(battle, units, area)
        : units;
  const fleet = battle.state.logic.fleets[plan.numbers.spawn.get(id) ?? 0];
  for (const unit of addUnits(battle, clearOfOthers(battle, wanted), id)) {
    fleet.push(unit);
    if (carrier < 0 || isActive(battle, carrier)) {
      battle.events?.push({
        t: secondsOf(battle),
        type: 'spawn',
        unit: idOfUnit(battle, unit),
        by: id,
        from: idOrNull(battle, carrier),
      });
      continue;
    }
    battle.units.location[unit] = IN_HANGAR;
    setStatus(
      battle,
      unit,
      battle.units.status[carrier] === ESCAPED ? ESCAPED : DESTROYED,
      battle.units.lostTo[carrier],
    );
  }
  // Ships that come to a faction without its command ship surrender like the rest.
  followUpStatuses(battle);
}

/** The units that are left count as escaped. */
export function despawnFleet(battle: Battle, id: string): void {
  const { roster, logic } = battle.state;
  const number = battle.rules.plan.numbers.spawn.get(id) ?? 0;
  // The survivors of a mission that has ended are on no list.
  const left = battle.live.filter((unit) => roster[unit].spawn === id);
  for (const unit of left) {
    battle.events?.push({ t: secondsOf(battle), type: 'despawn', unit: idOfUnit(battle, unit), by: id });
    setStatus(battle, unit, ESCAPED, -1);
  }
  forgetUnits(battle, [...left, ...logic.fleets[number]]);
  logic.fleets[number] = [];
  wakeForSpawn(battle, number);
  followUpStatuses(battle);
}
