import { hullOfUnit, idOfFaction, idOfUnit, secondsOf, unitNamed, type Battle } from '../battle';
import { areHostile, setHostility } from '../hostility';
import { wakeFor } from '../logic/waking';
import { ACTIVE, SURRENDERED } from '../state';
import { seizeCargo } from '../trade/spoils';
import { leaveWing } from '../navigation/formation';
import { followUpStatuses, setStatus } from './status';

/** Gives a unit to another faction, with no orders. A census must follow. */
export function handOver(battle: Battle, unit: number, faction: number): void {
  const { units, mounts, state } = battle;
  wakeFor(battle, unit);
  seizeCargo(battle, unit, faction);
  units.faction[unit] = faction;
  units.captor[unit] = units.orderedAt[unit] = units.target[unit] = units.sought[unit] = -1;
  units.captureTime[unit] = units.need[unit] = units.routedAt[unit] = 0;
  units.claimedBy[unit] = -1;
  state.roster[unit].orders = [];
  mounts.ordered.fill(
    -1,
    units.firstMount[unit],
    units.firstMount[unit] + hullOfUnit(battle, unit).guns.length,
  );
  wakeFor(battle, unit);
}

/** Takes a unit that has changed sides out of its formation. The grid must learn of its new side too. */
export function leaveRanks(battle: Battle, unit: number): void {
  leaveWing(battle, unit);
  battle.units.leeway[unit] = -1;
}

/** Stops the fire between some pairs of units that are no longer enemies. One more shot would start the fight again. */
export function ceaseFire(battle: Battle, isConcerned: (unit: number, other: number) => boolean): void {
  const { units, mounts, state } = battle;
  for (const unit of battle.active) {
    const isSpared = (other: number): boolean =>
      other >= 0 &&
      isConcerned(unit, other) &&
      !areHostile(battle, units.faction[unit], units.faction[other]);
    for (const column of [units.target, units.sought, units.ordered])
      if (isSpared(column[unit])) column[unit] = -1;
    hullOfUnit(battle, unit).guns.forEach((_, gun) => {
      const mount = units.firstMount[unit] + gun;
      for (const column of [mounts.target, mounts.ordered]) if (isSpared(column[mount])) column[mount] = -1;
    });
    if (state.player.unit === unit && isSpared(state.player.lock)) state.player.lock = -1;
    const record = state.roster[unit];
    const [first] = record.orders;
    record.orders = record.orders.filter(
      (order) =>
        (order.tag !== 'attack' && order.tag !== 'capture') || !isSpared(unitNamed(battle, order.target)),
    );
    if (record.orders[0] !== first) units.orderedAt[unit] = -1;
  }
}

export function changeRelation(battle: Battle, faction: number, other: number, hostile: boolean): void {
  const { sides } = battle.rules;
  if (sides[faction] === sides[other]) return;
  if (areHostile(battle, faction, other) !== hostile) {
    setHostility(battle, faction, other, hostile);
    battle.state.lastProgress = battle.state.tick;
    const between = [idOfFaction(battle, faction), idOfFaction(battle, other)];
    battle.events?.push({
      t: secondsOf(battle),
      type: 'relation',
      between,
      stance: hostile ? 'hostile' : 'neutral',
    });
  }
  const isParty = (unit: number): boolean =>
    [sides[faction], sides[other]].includes(sides[battle.units.faction[unit]]);
  if (!hostile) ceaseFire(battle, (unit, target) => isParty(unit) && isParty(target));
}

/** Units change sides of their own accord, which is no capture. Those that had surrendered fight again. */
export function defect(battle: Battle, turncoats: readonly number[], faction: number): void {
  const { units } = battle;
  const turned = new Set(turncoats.filter((unit) => units.faction[unit] !== faction));
  if (turned.size === 0) return;
  for (const unit of turned) {
    const [from, to] = [idOfFaction(battle, units.faction[unit]), idOfFaction(battle, faction)];
    battle.events?.push({ t: secondsOf(battle), type: 'defect', unit: idOfUnit(battle, unit), from, to });
    handOver(battle, unit, faction);
    units.rightfulFaction[unit] = faction;
    leaveRanks(battle, unit);
    if (units.status[unit] === SURRENDERED) setStatus(battle, unit, ACTIVE, -1);
  }
  battle.state.lastProgress = battle.state.tick;
  followUpStatuses(battle);
  ceaseFire(battle, (unit, target) => turned.has(unit) || turned.has(target));
}
