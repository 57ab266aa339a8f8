/** Who can board, and who fights back. The window reads these from its frames too. */
import { hullOfUnit, type Battle } from '../battle';
import { boardersAmong } from '../../content/definitions/boarders';
import { ACTIVE, DISABLED, ESCAPED } from '../state';

type Fleet = Pick<Battle, 'rules' | 'units'>;

/** How many people a unit can send across. A launched craft sends nobody. */
export function partyOf(battle: Fleet, unit: number): number {
  const { crew, carrier } = battle.units;
  return carrier[unit] >= 0 ? 0 : boardersAmong(hullOfUnit(battle, unit).type, crew[unit]);
}

export function partyOfAll(battle: Fleet, ships: readonly number[]): number {
  return ships.reduce((sum, ship) => sum + partyOf(battle, ship), 0);
}

/** Whether a unit is a ship or a station that is out of the fight and still there. A base is taken another way. */
export function isBoardable(battle: Fleet, unit: number): boolean {
  const status = battle.units.status[unit];
  return status !== ACTIVE && status < ESCAPED && hullOfUnit(battle, unit).type.tag !== 'base';
}

/** A crew that has surrendered does not fight. */
export function defendersOf({ units }: Fleet, unit: number): number {
  return units.status[unit] <= DISABLED ? units.crew[unit] : 0;
}
