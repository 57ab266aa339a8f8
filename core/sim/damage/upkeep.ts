import { hullOfUnit, type Battle } from '../battle';
import { DECISION, TICKS_PER_SECOND } from '../clock';
import { ACTIVE } from '../state';
import { wearPerks } from './perks';
import { shieldHitAt } from './shield-arc';
import { restore } from './stats';

/** What time alone does to units: perks work and wear off, and shields and energy recharge. */
export function keepUp(battle: Battle): void {
  const { units, state } = battle;
  for (const unit of battle.present) {
    if (units.perk[unit] >= 0) wearPerks(battle, unit);
    if (units.status[unit] !== ACTIVE) continue;
    const { shield, type } = hullOfUnit(battle, unit);
    if (
      units.shield[unit] < shield &&
      state.tick - shieldHitAt(battle, unit) >= type.shield.delay * TICKS_PER_SECOND
    )
      restore(battle, unit, 'shield', type.shield.recharge * DECISION);
    if (units.energy[unit] < type.energy.capacity)
      restore(battle, unit, 'energy', type.energy.recharge * DECISION);
  }
}
