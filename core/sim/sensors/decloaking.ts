import { hullOfUnit, type Battle } from '../battle';
import { removePerk } from '../damage/perks';

/** Ends every perk that cloaks a unit. */
export function dropCloak(battle: Battle, unit: number): void {
  for (const { perk } of battle.state.roster[unit].perks)
    if (battle.setup.perks[perk].cloaks) removePerk(battle, unit, perk);
}

/** A unit that has fired on this tick loses its cloak. */
export function breakCloaks(battle: Battle): void {
  const { units, mounts, state } = battle;
  if (!battle.rules.hasCloaks) return;
  for (const unit of battle.active) {
    if (!units.cloaked[unit]) continue;
    const hasFired = (_: unknown, gun: number): boolean =>
      mounts.firedAt[units.firstMount[unit] + gun] === state.tick;
    if (hullOfUnit(battle, unit).guns.some(hasFired)) dropCloak(battle, unit);
  }
}
