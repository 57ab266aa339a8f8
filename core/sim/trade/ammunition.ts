import { type Battle, hullOfUnit } from '../battle';
import { recomputeStats } from '../damage/recompute-stats';
import { enter } from './books';
import { inventoryOf, takeFromHold, type Trading } from './holds';

/** The working mounts that an item reloads and that are not full, the fullest first. */
function magazinesFor(view: Trading, unit: number, item: string): { mount: number; room: number }[] {
  const { units, mounts, setup } = view;
  const { guns, type } = hullOfUnit(view, unit);
  const { ammunition } = setup.items[item];
  if (ammunition.length === 0) return [];
  return guns
    .flatMap(({ weapon }, gun) => {
      const mount = units.firstMount[unit] + gun;
      const { turret, weapon: fixed = '' } = type.mounts[gun];
      const key = turret === undefined ? fixed : setup.turrets[turret].weapon;
      const room = weapon.ammo === undefined ? 0 : weapon.ammo - mounts.ammo[mount];
      return room > 0 && mounts.working[mount] && ammunition.includes(key) ? { mount, room } : [];
    })
    .sort((a, b) => a.room - b.room);
}

/** Whether a gun that an item reloads has run dry. */
function isDry(view: Trading, unit: number, item: string): boolean {
  return magazinesFor(view, unit, item).some(({ mount }) => view.mounts.ammo[mount] === 0);
}

/** How many of an item a unit's guns can take. A dry gun takes one even if some of its rounds go to waste. */
export function roomInGuns(view: Trading, unit: number, item: string): number {
  const room = magazinesFor(view, unit, item).reduce((sum, each) => sum + each.room, 0);
  return Math.floor(room / view.setup.items[item].rounds) || Number(isDry(view, unit, item));
}

/** Shares the rounds of some items among a unit's guns. */
export function shareRounds(view: Trading, unit: number, item: string, amount: number): void {
  let rounds = amount * view.setup.items[item].rounds;
  magazinesFor(view, unit, item).forEach(({ mount, room }, i, all) => {
    const given = Math.min(room, Math.floor(rounds / (all.length - i)));
    view.mounts.ammo[mount] += given;
    rounds -= given;
  });
}

/** Loads up to `most` items into a unit's guns, and returns how many they took. */
export function loadGuns(battle: Battle, unit: number, item: string, most: number): number {
  const taken = Math.min(most, roomInGuns(battle, unit, item));
  if (taken === 0) return 0;
  shareRounds(battle, unit, item, taken);
  recomputeStats(battle, unit);
  return taken;
}

/** Once a gun has run dry, it is reloaded from whatever undamaged ammunition is aboard. */
export function reloadFromHold(battle: Battle, unit: number): void {
  const lots = inventoryOf(battle, unit).filter(
    ({ item, damage }) => damage === 0 && isDry(battle, unit, item),
  );
  for (const lot of lots) {
    const amount = loadGuns(battle, unit, lot.item, lot.amount);
    if (amount === 0) continue;
    enter(battle, 'reload', unit, unit, lot, { amount, spent: amount });
    takeFromHold(battle, unit, lot, amount);
  }
}
