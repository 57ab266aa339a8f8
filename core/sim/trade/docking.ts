import { length } from '../../math/vector';
import { type Battle, hullOfUnit, idOfUnit, isPresent, secondsOf } from '../battle';
import type { Hull } from '../hull';
import { LOCATIONS } from '../state';
import { makeFor, noteProgress, setDesiredVelocity } from '../navigation/helm';
import type { Trading } from './holds';
import { whyNoDocking } from './quotes';
import { eachUnitIn, strikeOut } from './state';

/** A docked ship lies alongside its host. It is still in space, where it fires, collides and is shot. */

/** A ship can dock with up to this much between its circle and its host's, at up to this speed. */
export const DOCKING_GAP = 150;
export const DOCKING_SPEED = 15;
/** The gap that a captain makes for. It docks as soon as it can. */
const BERTH_GAP = 50;
/** A ship that has docked stays so within this multiple of both limits, so that a nudge does not cast it off. */
const SLACK = 1.5;

/** From centre to centre, when two circles touch. A crate takes up no room. */
function touching(view: Trading, unit: number, at: number): number {
  return hullOfUnit(view, unit).radius + (isPresent(view, at) ? hullOfUnit(view, at).radius : 0);
}

function distanceBetween({ units: { x, y } }: Trading, unit: number, other: number): number {
  return length(x[other] - x[unit], y[other] - y[unit]);
}

/** Of some others that pass a test, the nearest to a unit, or -1. */
export function nearestWith(
  view: Trading,
  unit: number,
  others: Iterable<number>,
  passes: (other: number) => boolean,
): number {
  let [nearest, least] = [-1, Infinity];
  for (const other of others) {
    const distance = distanceBetween(view, unit, other);
    if (distance < least && passes(other)) [nearest, least] = [other, distance];
  }
  return nearest;
}

/** Whether a ship is near enough to a unit or a crate, and slow enough, for cargo to cross. */
function isAlongside(view: Trading, unit: number, at: number, slack = 1): boolean {
  const { vx, vy } = view.units;
  const moves = Number(isPresent(view, at));
  return (
    distanceBetween(view, unit, at) - touching(view, unit, at) <= DOCKING_GAP * slack &&
    length(vx[unit] - vx[at] * moves, vy[unit] - vy[at] * moves) <= DOCKING_SPEED * slack
  );
}

/** The unit that a ship is docked at, or -1. */
export function dockOf(view: Trading, unit: number): number {
  const at = view.state.trade.docked[unit] ?? -1;
  return isPresent(view, unit) && isPresent(view, at) ? at : -1;
}

export function locationOf(view: Trading, unit: number): (typeof LOCATIONS)[number] | 'docked' {
  return dockOf(view, unit) >= 0 ? 'docked' : LOCATIONS[view.units.location[unit]];
}

function announce(battle: Battle, type: 'dock' | 'undock', unit: number, at: number): void {
  battle.events?.push({ t: secondsOf(battle), type, unit: idOfUnit(battle, unit), at: idOfUnit(battle, at) });
}

/** Docks a ship if it can, and returns whether it is docked, or lies by the crate. */
export function tryToDock(battle: Battle, unit: number, at: number, wasThere: boolean): boolean {
  const { docked } = battle.state.trade;
  const before = docked[unit];
  if (before === at) return true;
  if (!isAlongside(battle, unit, at, wasThere && !isPresent(battle, at) ? SLACK : 1)) return false;
  if (!isPresent(battle, at)) return true;
  if (before !== undefined) announce(battle, 'undock', unit, before);
  docked[unit] = at;
  announce(battle, 'dock', unit, at);
  return true;
}

/** Ships that have flown off, or are no longer welcome, are no longer docked. */
export function castOff(battle: Battle): void {
  const { docked } = battle.state.trade;
  for (const [unit, at] of eachUnitIn(docked)) {
    if (isPresent(battle, unit) && !whyNoDocking(battle, unit, at) && isAlongside(battle, unit, at, SLACK))
      continue;
    strikeOut(docked, unit);
    if (isPresent(battle, unit)) announce(battle, 'undock', unit, at);
  }
}

export function approach(battle: Battle, unit: number, hull: Hull, at: number): void {
  const { x, y } = battle.units;
  const short = touching(battle, unit, at) + BERTH_GAP;
  noteProgress(
    battle,
    unit,
    makeFor(battle, unit, hull, x[at], y[at], short, isPresent(battle, at) ? at : -1),
  );
}

/** A ship that has arrived goes along with its host. */
export function lieStill(battle: Battle, unit: number, hull: Hull, at: number): void {
  const { vx, vy, drive } = battle.units;
  if (isPresent(battle, at)) setDesiredVelocity(battle, unit, vx[at], vy[at], hull.speed * drive[unit]);
}
