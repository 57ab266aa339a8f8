/** How far apart fleets must start for some seconds to pass before either can fire. Every guess errs on the far side. */
import { definitionOf, type Catalog } from '../../content/catalog';
import { launchesOf, type Effect } from '../../content/definitions/ability';
import { layingRangeOf } from '../../content/definitions/mines';
import type { UnitType } from '../../content/definitions/ship';
import { accelerationOf, type Weapon } from '../../content/definitions/weapon';
import { weaponTraitsOf } from '../../content/definitions/weapon-kinds';
import { geometryOf } from '../../content/geometry';
import { weaponsOf, type Warship } from './warships';

/** A ship, or a craft that it launches, which makes straight for the enemy. */
interface Runner {
  type: UnitType;
  /** Its top speed. */
  speed: number;
  /** How far ahead of the ship's starting place its guns can be when the time is up. */
  metres: number;
}

function effectsOf(catalog: Catalog, key: string): Effect[] {
  return definitionOf(catalog, 'ability', key)?.effects ?? [];
}

/** The most that its own abilities speed it up. */
function boostOf(catalog: Catalog, { abilities }: UnitType): number {
  const factors = abilities
    .flatMap((key) => effectsOf(catalog, key))
    .map((effect) =>
      effect.tag === 'add-perk' ? (definitionOf(catalog, 'perk', effect.perk)?.speed ?? 1) : 1,
    );
  return Math.max(1, ...factors);
}

function runFromRest(speed: number, acceleration: number, seconds: number): number {
  if (acceleration * seconds <= speed) return (acceleration * seconds * seconds) / 2;
  return speed * seconds - (speed * speed) / (2 * acceleration);
}

function runnersOf(catalog: Catalog, ship: Warship, seconds: number): Runner[] {
  const { type } = ship;
  const boost = boostOf(catalog, type);
  const speed = ship.speed * boost;
  const metres = type.tag === 'ship' ? runFromRest(speed, type.engine.acceleration * boost, seconds) : 0;
  const runners: Runner[] = [{ type, speed, metres: metres + geometryOf(type).extent - ship.radius }];
  // The list grows as it is read, because craft may have craft.
  for (const carrier of runners) {
    const { hangars, abilities } = carrier.type;
    const launches = launchesOf(abilities, (key) => definitionOf(catalog, 'ability', key));
    for (const { ship: key } of [...hangars, ...launches]) {
      const craft = definitionOf(catalog, 'ship', key);
      if (!craft || runners.some((known) => known.type === craft)) continue;
      const top = craft.tag === 'ship' ? craft.engine.speed * boostOf(catalog, craft) : 0;
      // A craft is catapulted, so it needs no run-up.
      const run = Math.max(carrier.metres, top * seconds) + 2 * geometryOf(craft).extent;
      runners.push({ type: craft, speed: top, metres: run });
    }
  }
  return runners;
}

/** A gun leads its target, so it opens fire on one that is closing from beyond its range. */
function openingRange(weapon: Weapon, closing: number): number {
  const { flight, laid, instant, guided } = weaponTraitsOf(weapon);
  if (laid) return layingRangeOf(weapon);
  if (instant || guided) return weapon.range;
  const runUp = flight === 'rocket' ? weapon.speed / (2 * accelerationOf(weapon)) : 0;
  return weapon.range + closing * (weapon.range / weapon.speed + runUp);
}

function strikingRange(catalog: Catalog, type: UnitType, closing: number): number {
  const blows = type.abilities
    .filter((key) => effectsOf(catalog, key).some(({ tag }) => tag === 'inflict-damage'))
    .map((key) => definitionOf(catalog, 'ability', key)?.range ?? 0);
  return Math.max(0, ...blows, ...weaponsOf(catalog, type).map((weapon) => openingRange(weapon, closing)));
}

/** The open space between teams in which no shot falls for some seconds. `sight` is how far anybody sees. */
export function gapLasting(
  seconds: number,
  catalog: Catalog,
  teams: readonly (readonly Warship[])[],
  sight = Infinity,
): number {
  const runners = teams.map((ships) =>
    [...new Set(ships)].flatMap((ship) => runnersOf(catalog, ship, seconds)),
  );
  let gap = 0;
  for (const own of runners) {
    const enemies = runners.filter((other) => other !== own).flat();
    const speed = enemies.reduce((most, enemy) => Math.max(most, enemy.speed), 0);
    const metres = enemies.reduce((most, enemy) => Math.max(most, enemy.metres), 0);
    for (const runner of own) {
      const range = Math.min(sight, strikingRange(catalog, runner.type, runner.speed + speed));
      gap = Math.max(gap, runner.metres + range + metres);
    }
  }
  return gap;
}
