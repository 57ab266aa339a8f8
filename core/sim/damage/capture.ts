import { makeWhole } from '../arrivals';
import { gapTo, hullOfUnit, idOfFaction, idOfUnit, secondsOf, type Battle } from '../battle';
import { areHostile, isAlly } from '../hostility';
import { ACTIVE, DISABLED, SURRENDERED } from '../state';
import { CAPTURE_DECISIONS, CAPTURE_GAP } from './capture-terms';
import { handOver } from './allegiance';
import { followUpStatuses, setStatus } from './status';

/** The share of its health with which a captured unit starts under its new owner. */
export const PATCHED_UP = 0.4;

/** The nearest enemy ship that lies alongside a base, or -1 when there is none or a defending ship is there too. */
function boarderOf(battle: Battle, base: number): number {
  const { units, rules } = battle;
  const owner = units.faction[base];
  let boarder = -1;
  let least = Infinity;
  for (const ship of battle.active) {
    const gap = gapTo(battle, ship, base);
    if (gap > CAPTURE_GAP || !hullOfUnit(battle, ship).mobile) continue;
    if (isAlly(battle, ship, base)) return -1;
    // The side that has begun keeps its claim while it has a ship there.
    const rank =
      rules.sides[units.faction[ship]] === rules.sides[units.captor[base]] ? gap - 2 * CAPTURE_GAP : gap;
    if (rank < least && areHostile(battle, units.faction[ship], owner)) [boarder, least] = [ship, rank];
  }
  return boarder;
}

export function changeHands(battle: Battle, unit: number, boarder: number): void {
  const { units } = battle;
  const [from, to] = [units.faction[unit], units.faction[boarder]];
  handOver(battle, unit, to);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'capture',
    unit: idOfUnit(battle, unit),
    by: idOfUnit(battle, boarder),
    from: idOfFaction(battle, from),
    to: idOfFaction(battle, to),
  });
}

function capture(battle: Battle, base: number, boarder: number): void {
  const { units, sections, state } = battle;
  const owner = units.faction[base];
  changeHands(battle, base, boarder);
  makeWhole(battle, base);
  hullOfUnit(battle, base).sections.forEach((_, i) => {
    sections.health[units.firstSection[base] + i] *= PATCHED_UP;
    sections.armor[units.firstSection[base] + i] = 0;
  });
  setStatus(battle, base, ACTIVE, boarder);
  for (const station of battle.present) {
    if (state.roster[station].base !== state.roster[base].origin || units.faction[station] !== owner)
      continue;
    changeHands(battle, station, boarder);
    if (units.status[station] === SURRENDERED) setStatus(battle, station, ACTIVE, boarder);
  }
  followUpStatuses(battle);
}

/** A disabled base is taken by an enemy ship that stays near it with no defender as near. Its stations go with it. */
export function captureBases(battle: Battle): void {
  const { units, rules, state, present } = battle;
  if (present.length === battle.active.length) return;
  for (const base of present) {
    if (units.status[base] !== DISABLED || hullOfUnit(battle, base).type.tag !== 'base') continue;
    const boarder = boarderOf(battle, base);
    const captor = boarder < 0 ? -1 : units.faction[boarder];
    const goesOn = captor >= 0 && rules.sides[captor] === rules.sides[units.captor[base]];
    units.captureTime[base] = goesOn ? units.captureTime[base] + 1 : 0;
    units.captor[base] = captor;
    if (goesOn) state.lastProgress = state.tick;
    if (units.captureTime[base] >= CAPTURE_DECISIONS) capture(battle, base, boarder);
  }
}
