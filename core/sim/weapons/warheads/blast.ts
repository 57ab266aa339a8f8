import { length } from '../../../math/vector';
import { idOfUnit, secondsOf, type Battle } from '../../battle';
import { areHostile } from '../../hostility';
import { DESTROYED } from '../../state';
import type { Hit } from '../detonation';
import { hullsWithin } from '../nearby';
import { canBeHit } from '../rays';

/**
 * Brings the weapon's other warheads to each enemy, missile and mine within its radius, weaker the farther off that is.
 * What it struck directly has had them in full, and is left out.
 */
export function blast(battle: Battle, hit: Hit): void {
  const { units, missiles } = battle;
  const { shooter, gun, x, y, share, repeated } = hit;
  const radius = gun.weapon.blastRadius;
  const faction = units.faction[shooter];
  battle.events?.push({
    t: secondsOf(battle),
    type: 'blast',
    unit: idOfUnit(battle, shooter),
    mount: gun.id,
    weapon: gun.weapon.id,
    x,
    y,
    radius,
  });

  let again = hit.again === true || hit.unit >= 0 || hit.missile >= 0;
  const reach = (where: Pick<Hit, 'unit' | 'missile' | 'x' | 'y' | 'dx' | 'dy'>, distance: number): void => {
    const reached: Hit = {
      shooter,
      gun,
      share,
      repeated,
      falloff: 1 - distance / radius,
      via: 'blast',
      again,
      ...where,
    };
    for (const warhead of gun.warheads)
      if (warhead !== 'blast') battle.detonations.push({ warhead, hit: reached });
    again = true;
  };
  const isVictim = (unit: number): boolean =>
    unit !== hit.unit && units.fate[unit] !== DESTROYED && canBeHit(battle, faction, unit);
  for (const { unit, distance, x: atX, y: atY } of hullsWithin(battle, x, y, radius, isVictim))
    reach({ unit, missile: -1, x: atX, y: atY, dx: units.x[unit] - x, dy: units.y[unit] - y }, distance);
  for (const missile of battle.missileIndex.within(x, y, radius, (own) => areHostile(battle, faction, own))) {
    const [dx, dy] = [missiles.x[missile] - x, missiles.y[missile] - y];
    if (missile !== hit.missile) reach({ unit: -1, missile, x: x + dx, y: y + dy, dx, dy }, length(dx, dy));
  }
}
