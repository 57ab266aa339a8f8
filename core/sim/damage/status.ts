import { objectiveBarredBy } from '../logic/prognosis';
import { wakeFor } from '../logic/waking';
import { STATUSES } from '../../scenario/elements/subject';
import { idOfUnit, idOrNull, secondsOf, takeCensus, type Battle } from '../battle';
import { areHostile } from '../hostility';
import { ACTIVE, DESTROYED, ESCAPED, SURRENDERED } from '../state';
import { dropCrate } from '../trade/spoils';
import { goesOnWithoutHero } from '../ending/result';

/** Sets the status that a unit takes at the end of the tick, unless it has or faces a worse one. */
export function doom({ units }: Battle, unit: number, status: number, by: number): void {
  if (status <= units.fate[unit]) return;
  units.fate[unit] = status;
  units.fateBy[unit] = by;
}

/** A census must follow. */
export function setStatus(battle: Battle, unit: number, status: number, by: number): void {
  const { units, mounts, state, rules } = battle;
  units.status[unit] = units.fate[unit] = status;
  wakeFor(battle, unit);
  units.lostAt[unit] = status === ACTIVE ? -1 : state.tick;
  units.lostTo[unit] = status === ACTIVE ? -1 : by;
  units.target[unit] = units.sought[unit] = units.ordered[unit] = -1;
  units.desiredVx[unit] = units.desiredVy[unit] = units.throttle[unit] = units.spin[unit] = 0;
  const first = units.firstMount[unit];
  for (const column of [mounts.target, mounts.quarry])
    column.fill(-1, first, first + rules.hulls[units.hull[unit]].guns.length);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'status',
    unit: idOfUnit(battle, unit),
    status: STATUSES[status],
    by: idOrNull(battle, by),
  });
  if (status === DESTROYED) dropCrate(battle, unit);
}

/** A faction's command ship, if it has been lost. One that has escaped is not lost. */
export function lostCommandShip({ setup, arrivals, units }: Battle, faction: number): number | undefined {
  const unit = arrivals.get(setup.scenario.factions[faction].command ?? '')?.[0];
  if (unit === undefined) return undefined;
  return units.faction[unit] !== faction || (units.status[unit] !== ACTIVE && units.status[unit] !== ESCAPED)
    ? unit
    : undefined;
}

/** Brings the lists up to date after changes of status, and draws what follows from those. */
export function followUpStatuses(battle: Battle): void {
  const { units, rules } = battle;
  // A faction that loses its command ship strikes its colours, unless that is the player's defeat and ends the battle.
  const lost = rules.sides.map((_, faction) => {
    const command = lostCommandShip(battle, faction);
    return faction === rules.hero && command !== undefined && !goesOnWithoutHero(battle)
      ? undefined
      : command;
  });
  const striking = lost.some((each) => each !== undefined)
    ? battle.active.filter((unit) => lost[units.faction[unit]] !== undefined && units.status[unit] === ACTIVE)
    : [];
  // An enemy that the objectives want destroyed would not be let off, and fights on.
  const isWanted = (unit: number): boolean =>
    areHostile(battle, rules.hero, units.faction[unit]) && objectiveBarredBy(battle, unit, rules.hero) >= 0;
  for (const unit of striking.filter((each) => !isWanted(each)))
    setStatus(battle, unit, SURRENDERED, units.lostTo[lost[units.faction[unit]] as number]);
  // Craft in a hangar share their carrier's fate.
  for (const craft of battle.stowed) {
    const carrier = units.carrier[craft];
    units.faction[craft] = units.faction[carrier];
    if (units.status[craft] !== units.status[carrier])
      setStatus(battle, craft, units.status[carrier], units.lostTo[carrier]);
  }
  takeCensus(battle);
}

/** Statuses change at the end of the tick, so that being earlier in the file wins no exchange of fire. */
export function settleFates(battle: Battle): void {
  const { present } = battle;
  const { status, fate, fateBy } = battle.units;
  let any = false;
  for (let i = 0; i < present.length; i++) {
    const unit = present[i];
    if (fate[unit] === status[unit]) continue;
    setStatus(battle, unit, fate[unit], fateBy[unit]);
    any = true;
  }
  if (any) followUpStatuses(battle);
}
