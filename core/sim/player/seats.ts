import { gapTo, hullOfUnit, isActive, type Battle } from '../battle';
import type { CommandOf } from '../commands';
import { setOut } from '../navigation/helm';
import { IDLE_STICK } from './state';

type Standing = Pick<Battle, 'rules' | 'units'>;

/** Whether a unit takes the orders of the player, or of whoever leads another faction. */
export function isOwn(battle: Standing, unit: number, faction = battle.rules.player): boolean {
  return unit < battle.units.count && isActive(battle, unit) && battle.units.faction[unit] === faction;
}

/** Whether the player may fly a unit. */
export function isPlayable(battle: Standing, unit: number): boolean {
  return isOwn(battle, unit) && battle.units.playable[unit] === 1 && hullOfUnit(battle, unit).mobile;
}

/** Whether the player may work one of a unit's guns. Stations and bases have turrets too. */
export function isMannable(battle: Standing & Pick<Battle, 'mounts'>, unit: number, gun: number): boolean {
  if (!isOwn(battle, unit) || battle.units.playable[unit] === 0 || gun < 0) return false;
  return (
    hullOfUnit(battle, unit).guns.at(gun)?.fixed === false &&
    battle.mounts.working[battle.units.firstMount[unit] + gun] === 1
  );
}

export function isPiloted({ state: { player } }: Battle, unit: number): boolean {
  return player.unit === unit && player.seat === 'pilot';
}

function leaveSeat(battle: Battle): void {
  const { units, mounts, state } = battle;
  const { unit } = state.player;
  if (unit >= 0) {
    mounts.manned.fill(
      0,
      units.firstMount[unit],
      units.firstMount[unit] + hullOfUnit(battle, unit).guns.length,
    );
    setOut(battle, unit);
  }
  Object.assign(state.player, { unit: -1, gun: -1, lock: -1, stick: IDLE_STICK, abilities: [] });
  state.lastProgress = state.tick;
}

export type SeatChoice = Omit<CommandOf<'seat'>, 'type'>;

export function canTakeSeat(battle: Battle, { seat, unit = -1, gun = -1 }: SeatChoice): boolean {
  if (seat === 'pilot') return isPlayable(battle, unit);
  return seat === 'turret' ? isMannable(battle, unit, gun) : battle.rules.player >= 0;
}

/** A seat that cannot be had leaves the player where they are. */
export function takeSeat(battle: Battle, choice: SeatChoice): void {
  if (!canTakeSeat(battle, choice)) return;
  const { seat, unit = -1, gun = -1 } = choice;
  leaveSeat(battle);
  const { player } = battle.state;
  player.seat = seat;
  if (seat === 'pilot' || seat === 'turret') player.unit = unit;
  if (seat === 'turret') player.gun = gun;
}

/** A player whose ship or turret is lost jumps to the nearest like it, or else takes command. */
export function keepSeat(battle: Battle): void {
  const { seat, unit, gun } = battle.state.player;
  if (unit < 0 || (seat === 'pilot' ? isPlayable(battle, unit) : isMannable(battle, unit, gun))) return;
  const turretOf = (ship: number): number =>
    hullOfUnit(battle, ship).guns.findIndex((_, number) => isMannable(battle, ship, number));
  const unarmed = (ship: number): number => Number(battle.units.gunsLeft[ship] === 0);
  const next = battle.active
    .filter((ship) => (seat === 'pilot' ? isPlayable(battle, ship) : turretOf(ship) >= 0))
    .sort((a, b) => unarmed(a) - unarmed(b) || gapTo(battle, unit, a) - gapTo(battle, unit, b))
    .at(0);
  takeSeat(battle, next === undefined ? { seat: 'command' } : { seat, unit: next, gun: turretOf(next) });
}
