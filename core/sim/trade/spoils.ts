import { nextRandom } from '../../math/random';
import { type Battle, idOfUnit, secondsOf } from '../battle';
import { IN_HANGAR } from '../state';
import { enter } from './books';
import { inventoryOf } from './holds';

/** What becomes of cargo when its unit is lost. */

/** An individual item takes between these shares of its mass as damage. */
const [LEAST_HARM, MOST_HARM] = [0.1, 0.6];

/** A destroyed unit's cargo stays behind as a crate. Half of each stack burns, and individual items are damaged. */
export function dropCrate(battle: Battle, unit: number): void {
  const { units, state, setup } = battle;
  const lots = inventoryOf(battle, unit);
  if (lots.length === 0) return;
  const { x, y, carrier } = units;
  if (units.location[unit] === IN_HANGAR && carrier[unit] >= 0)
    [x[unit], y[unit]] = [x[carrier[unit]], y[carrier[unit]]];
  for (const lot of lots) {
    const { mass } = setup.items[lot.item];
    const spent = Math.floor(lot.amount / 2);
    if (lot.serial > 0) {
      const share = LEAST_HARM + nextRandom(state.random) * (MOST_HARM - LEAST_HARM);
      lot.damage = Math.min(mass, lot.damage + mass * share);
    }
    enter(battle, 'wreck', unit, unit, lot, { spent });
    lot.amount -= spent;
  }
  battle.events?.push({
    t: secondsOf(battle),
    type: 'crate',
    unit: idOfUnit(battle, unit),
    x: x[unit],
    y: y[unit],
  });
}

/** Enters the cargo of a unit that is about to go over to another faction. */
export function seizeCargo(battle: Battle, unit: number, toFaction: number): void {
  for (const lot of inventoryOf(battle, unit)) enter(battle, 'seizure', unit, unit, lot, { toFaction });
}
