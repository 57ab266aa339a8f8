import { nextRandom } from '../../../math/random';
import type { Battle } from '../../battle';
import { addPerk } from '../../damage/perks';
import { DESTROYED } from '../../state';
import type { Hit } from '../detonation';

/** Puts the weapon's perk on the unit that it hits, by its chance. A sustained beam has one chance, when it first hits. */
export function perk(battle: Battle, { shooter, gun, unit, repeated }: Hit): void {
  const { perk: key, perkChance } = gun.weapon;
  if (key === undefined || unit < 0 || repeated || battle.units.fate[unit] === DESTROYED) return;
  if (perkChance < 1 && nextRandom(battle.state.random) >= perkChance) return;
  // The impact has gone off just before.
  const event = battle.events?.findLast(({ type }) => type === 'hit');
  if (event?.type === 'hit') event.perk = battle.setup.perks[key].id;
  addPerk(battle, unit, key, shooter);
}
