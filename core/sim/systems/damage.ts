import { nextRandom } from '../../math/random';
import { hullOfUnit, idOfUnit, secondsOf, takeCensus, type Battle } from '../battle';
import type { Gun, Hull } from '../rules';
import { DESTROYED } from '../state';

const CHANCE_OF_STRUCK_SECTION = 2 / 3;

/** The section that takes a hit at some x on the hull. One that is already lost passes it toward the tail. */
function sectionHit(battle: Battle, hull: Hull, first: number, along: number): number {
  const { random } = battle.ledger;
  const count = hull.sections.length;
  let section = 0;
  if (count === 1) return section;
  if (nextRandom(random) >= CHANCE_OF_STRUCK_SECTION) section = Math.floor(nextRandom(random) * count);
  else while (section < count - 1 && along < hull.sectionEnds[section]) section++;
  while (battle.sections.health[first + section] <= 0) section = (section + 1) % count;
  return section;
}

/** Applies one projectile or beam that meets a unit's outline at (x, y). */
export function strike(
  battle: Battle,
  shooter: number,
  gun: Gun,
  target: number,
  x: number,
  y: number,
): void {
  const { units, sections, ledger } = battle;
  if (units.lostAt[target] >= 0) return;
  const hull = hullOfUnit(battle, target);
  const first = units.firstSection[target];
  const along = (x - units.x[target]) * battle.cosines[target] + (y - units.y[target]) * battle.sines[target];
  const section = sectionHit(battle, hull, first, along);
  const row = first + section;

  const armor = Math.min(sections.armor[row], gun.weapon.damage);
  const health = Math.min(sections.health[row], gun.weapon.damage - armor);
  const damage = armor + health;
  sections.armor[row] -= armor;
  sections.health[row] -= health;
  units.hits[shooter]++;
  units.damageDealt[shooter] += damage;
  if (damage > 0) ledger.lastProgress = ledger.tick;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'hit',
    unit: idOfUnit(battle, shooter),
    mount: gun.id,
    weapon: gun.weapon.id,
    target: idOfUnit(battle, target),
    section: hull.sections[section].id,
    module: null,
    damage,
    shield: 0,
    armor,
    x,
    y,
  });

  if (sections.health[row] > 0) return;
  if (hull.sections[section].vital || hull.sections.every((_, each) => sections.health[first + each] <= 0)) {
    units.lostAt[target] = ledger.tick;
    units.lostTo[target] = shooter;
  }
}

/** Units die at the end of the tick, so that being earlier in the file wins no exchange of fire. */
export function removeLosses(battle: Battle): void {
  const { units, ledger } = battle;
  let any = false;
  for (const unit of battle.active) {
    if (units.lostAt[unit] !== ledger.tick) continue;
    any = true;
    units.status[unit] = DESTROYED;
    const by = idOfUnit(battle, units.lostTo[unit]);
    battle.events?.push({
      t: secondsOf(battle),
      type: 'status',
      unit: idOfUnit(battle, unit),
      status: 'destroyed',
      by,
    });
  }
  if (any) takeCensus(battle);
}
