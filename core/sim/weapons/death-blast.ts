import { deathBlastRadiusOf } from '../../content/definitions/ship';
import { length } from '../../math/vector';
import { hullOfUnit, idOfUnit, idOrNull, secondsOf, type Battle } from '../battle';
import { harm } from '../damage/damage';
import { areHostile } from '../hostility';
import { DESTROYED } from '../state';
import type { DeathBlast } from './detonation';
import { hullsWithin } from './nearby';
import { shootDown } from './warheads/impact';

/**
 * A destroyed unit harms every hull, missile and mine near it. Its enemies are its own victims, and the enemies of
 * whoever destroyed it are that unit's. Nobody is blamed for the rest, so a blast is never an attack on a friend or a neutral.
 */
export function deathBlast(battle: Battle, { wreck, setOffBy }: DeathBlast): void {
  const { units, missiles, detonations } = battle;
  const hull = hullOfUnit(battle, wreck);
  const radius = deathBlastRadiusOf(hull.type, hull.radius);
  const [x, y] = [units.x[wreck], units.y[wreck]];
  const chain = (setOffBy?.chain ?? 0) + 1;
  const culprit = units.fateBy[wreck] >= 0 ? units.fateBy[wreck] : (setOffBy?.culprit ?? -1);
  const damageAt = (distance: number): number => hull.type.hull.deathBlast * (1 - distance / radius);
  const blamedFor = (victim: number): number =>
    [wreck, culprit].find((by) => by >= 0 && areHostile(battle, units.faction[by], units.faction[victim])) ??
    -1;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'blast',
    unit: idOfUnit(battle, wreck),
    mount: null,
    weapon: null,
    x,
    y,
    radius,
    chain,
    by: idOrNull(battle, setOffBy?.wreck ?? -1),
  });

  for (const near of hullsWithin(battle, x, y, radius, (unit) => units.fate[unit] !== DESTROYED)) {
    harm(battle, near.unit, damageAt(near.distance), 'death-blast', blamedFor(near.unit), { x, y });
    const queued = detonations[detonations.length - 1];
    if ('wreck' in queued && queued.wreck === near.unit) queued.setOffBy = { wreck, chain, culprit };
  }
  for (const row of battle.missileIndex.within(x, y, radius, () => true)) {
    const damage = damageAt(length(missiles.x[row] - x, missiles.y[row] - y));
    missiles.health[row] = Math.max(0, missiles.health[row] - damage);
    if (missiles.health[row] === 0) shootDown(battle, row, wreck);
  }
}
