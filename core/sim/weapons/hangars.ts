import { isPiloted } from '../player/seats';
import type { Pose } from '../../scenario/editing/edits';
import type { Hangar } from '../../content/definitions/fittings';
import { defaultsOf } from '../../content/fields/read';
import { LIMITS } from '../../limits';
import { cos, degrees, radians, sin } from '../../math/trig';
import { unit as unitSchema } from '../../scenario/elements/objects';
import { addUnit, makeWhole } from '../arrivals';
import {
  announceManoeuvre,
  gapTo,
  hullOfUnit,
  idOfFaction,
  idOfUnit,
  isActive,
  isPresent,
  secondsOf,
  takeCensus,
  type Battle,
} from '../battle';
import { DECISION, READY, ticksIn } from '../clock';
import { IN_HANGAR, IN_SPACE } from '../state';
import { healthShare } from '../damage/stats';

/** A craft goes back for repairs under this share of its health. */
const WORN_OUT = 0.3;
/** How far outside its carrier's circle a craft is launched, and how near it must come to be taken in. */
export const LAUNCH_GAP = 6;
export const RECOVERY_GAP = 70;
/** Of the craft's top speed. */
const CATAPULT = 0.5;
/** Directions off the carrier's nose, in radians, that launches take in turn. */
const BAY_DOORS = [1.2, -1.2, 1.9, -1.9, 0.6, -0.6, 2.5, -2.5];
/** Craft of craft of craft would otherwise get ever longer names. */
const LONGEST_ID = 100;
/** Collisions part two bodies at once, so only in a crush do they overlap by this much. */
const JAM_DEPTH = 1;

/** Whether a unit can still send out, or has out, any craft. */
export function hasCraft(battle: Battle, unit: number): boolean {
  const { units, hangars } = battle;
  const first = units.firstHangar[unit];
  const { type, launches } = hullOfUnit(battle, unit);
  if (launches && units.commanded[unit]) return true;
  return type.hangars.some(
    (_, i) =>
      hangars.out[first + i] > 0 ||
      (units.launching[unit] > 0 && hangars.stock[first + i] + hangars.stowed[first + i] > 0),
  );
}

function wantsToReturn(battle: Battle, craft: number): boolean {
  const { units } = battle;
  const { guns, mobile, type } = hullOfUnit(battle, craft);
  const carrier = units.carrier[craft];
  const isOpen =
    isActive(battle, carrier) &&
    units.launching[carrier] > 0 &&
    units.faction[carrier] === units.faction[craft];
  // A craft that is a carrier itself has its own craft to look after.
  if (!isOpen || !mobile || isPiloted(battle, craft) || type.hangars.length > 0) return false;
  const isSpent = guns.length > 0 && units.gunsLeft[craft] === 0;
  return (
    isSpent || healthShare(battle, craft) < WORN_OUT || (units.sought[craft] < 0 && units.sought[carrier] < 0)
  );
}

/** Returns whether the craft is taken in. */
function recover(battle: Battle, craft: number): boolean {
  const { units, state } = battle;
  const carrier = units.carrier[craft];
  const returning = wantsToReturn(battle, craft);
  if (returning && !units.returning[craft]) announceManoeuvre(battle, craft, 'return', carrier);
  units.returning[craft] = Number(returning);
  if (!returning || gapTo(battle, craft, carrier) > RECOVERY_GAP + hullOfUnit(battle, craft).radius)
    return false;
  const hangar = hullOfUnit(battle, carrier).type.hangars[units.hangar[craft] - units.firstHangar[carrier]];
  units.location[craft] = IN_HANGAR;
  units.readyAt[craft] = state.tick + ticksIn(hangar.rearm);
  units.returning[craft] = units.retreating[craft] = 0;
  units.sought[craft] = units.target[craft] = -1;
  state.roster[craft].perks = [];
  makeWhole(battle, craft);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'recover',
    unit: idOfUnit(battle, craft),
    by: idOfUnit(battle, carrier),
  });
  return true;
}

/** Adds a craft, whose id is its carrier's followed by `name`. It takes part once a census has been taken with it. */
export function addCraft(battle: Battle, carrier: number, ship: string, name: string): number {
  const { units, hangars } = battle;
  const named = `${idOfUnit(battle, carrier)}/${name}`;
  const id = named.length <= LONGEST_ID ? named : `${named.split('/', 1)[0]}/${units.count}/${name}`;
  const craft = addUnit(battle, {
    ...defaultsOf(unitSchema),
    id,
    type: ship,
    faction: idOfFaction(battle, units.faction[carrier]),
  });
  units.playable[craft] = units.playable[carrier];
  units.carrier[craft] = carrier;
  // Carriers of carriers would otherwise multiply at every decision, whatever their interval.
  const { type } = hullOfUnit(battle, craft);
  type.hangars.forEach(({ interval }, i) => {
    hangars.cooldown[units.firstHangar[craft] + i] = interval;
  });
  type.abilities.forEach((key, i) => {
    const { effects, cooldown } = battle.setup.abilities[key];
    if (effects.some(({ tag }) => tag === 'launch'))
      battle.abilities.readyAt[units.firstAbility[craft] + i] = battle.state.tick + ticksIn(cooldown);
  });
  return craft;
}

function buildCraft(battle: Battle, carrier: number, hangar: Hangar, row: number): number {
  const number = hangar.stock - --battle.hangars.stock[row];
  const craft = addCraft(battle, carrier, hangar.ship, `${hangar.id}-${number}`);
  battle.units.hangar[craft] = row;
  battle.state.lastProgress = battle.state.tick;
  return craft;
}

/** Where a craft of some radius leaves its carrier by one of the doors. The heading is in degrees. */
export function atBayDoor(battle: Battle, carrier: number, door: number, radius: number): Pose {
  const { x, y, heading } = battle.units;
  const angle = heading[carrier] + BAY_DOORS[door % BAY_DOORS.length] * battle.rules.swirl;
  const distance = hullOfUnit(battle, carrier).radius + radius + LAUNCH_GAP;
  return {
    x: x[carrier] + cos(angle) * distance,
    y: y[carrier] + sin(angle) * distance,
    heading: degrees(angle),
  };
}

/** Puts a craft in space, moving away from its carrier. `ability` is the id of the one that launches it, if any. */
export function catapult(battle: Battle, craft: number, { x, y, heading }: Pose, ability?: string): void {
  const { units } = battle;
  const { speed, mobile } = hullOfUnit(battle, craft);
  const carrier = units.carrier[craft];
  const angle = radians(heading);
  units.location[craft] = IN_SPACE;
  units.x[craft] = units.polledX[craft] = x;
  units.y[craft] = units.polledY[craft] = y;
  units.vx[craft] = mobile ? units.vx[carrier] + cos(angle) * speed * CATAPULT : 0;
  units.vy[craft] = mobile ? units.vy[carrier] + sin(angle) * speed * CATAPULT : 0;
  units.heading[craft] = units.course[craft] = angle;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'launch',
    unit: idOfUnit(battle, craft),
    by: idOfUnit(battle, carrier),
    ...(ability !== undefined && { ability }),
  });
}

/** The units that others are pressed into. Carriers that went on launching there would pile up without bound. */
export function findJammed(battle: Battle): Set<number> {
  const { neighbours } = battle.space;
  const jammed = new Set<number>();
  for (let i = 0; i < neighbours.length; i += 2) {
    const unit = neighbours[i];
    const other = neighbours[i + 1];
    if (
      gapTo(battle, unit, other) < hullOfUnit(battle, unit).radius - JAM_DEPTH &&
      isPresent(battle, unit) &&
      isPresent(battle, other)
    )
      jammed.add(unit).add(other);
  }
  return jammed;
}

/** While a carrier has an enemy, each hangar launches at its interval: re-armed craft first, then new ones. */
export function workHangars(battle: Battle): void {
  const { units, hangars, state } = battle;
  if (hangars.count === 0) return;
  let changed = false;
  hangars.out.fill(0, 0, hangars.count);
  hangars.stowed.fill(0, 0, hangars.count);
  for (const craft of battle.active) {
    if (units.hangar[craft] < 0) continue;
    if (recover(battle, craft)) changed = true;
    else hangars.out[units.hangar[craft]]++;
  }
  if (changed) takeCensus(battle);
  const rearmed = new Map<number, number>();
  for (const craft of battle.stowed) {
    hangars.stowed[units.hangar[craft]]++;
    if (units.readyAt[craft] <= state.tick && !rearmed.has(units.hangar[craft]))
      rearmed.set(units.hangar[craft], craft);
  }

  const built: number[] = [];
  let jammed: Set<number> | undefined;
  for (const carrier of battle.active) {
    hullOfUnit(battle, carrier).type.hangars.forEach((hangar, i) => {
      const row = units.firstHangar[carrier] + i;
      const rate = units.stunned[carrier] ? 0 : units.launching[carrier];
      hangars.cooldown[row] = hangars.cooldown[row] > READY ? hangars.cooldown[row] - DECISION * rate : 0;
      if (
        rate === 0 ||
        hangars.cooldown[row] > READY ||
        hangars.out[row] >= hangar.maxActive ||
        units.sought[carrier] < 0
      )
        return;
      let craft = rearmed.get(row);
      if (craft === undefined && hangars.stock[row] === 0) return;
      if ((jammed ??= findJammed(battle)).has(carrier)) return;
      if (craft === undefined && battle.live.length + built.length >= LIMITS.liveUnits) {
        state.crowdedAt ??= state.tick;
        return;
      }
      if (craft === undefined) built.push((craft = buildCraft(battle, carrier, hangar, row)));
      const door = i + hangars.launches[row]++;
      catapult(battle, craft, atBayDoor(battle, carrier, door, hullOfUnit(battle, craft).radius));
      hangars.out[row]++;
      hangars.cooldown[row] += hangar.interval;
      changed = true;
    });
  }
  if (changed) takeCensus(battle, built);
}
