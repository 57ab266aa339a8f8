/** What is special about a gun or a ship, in short phrases for players. The most telling come first. */
import { definitionOf, idOf, type Catalog } from '../content/catalog';
import { displayName } from '../content/definitions/common';
import type { UnitType } from '../content/definitions/ship';
import { weaponTraitsOf } from '../content/definitions/weapon-kinds';
import { percent, rounded } from '../number-text';
import type { Gun } from '../sim/gun';
import { gunsOn } from './fire';

function nameOf(catalog: Catalog, space: 'perk' | 'ability', key: string): string {
  return displayName(definitionOf(catalog, space, key) ?? { id: key });
}

function present(phrases: (string | false | undefined)[]): string[] {
  return [...new Set(phrases.filter((phrase) => typeof phrase === 'string'))];
}

export function gunTraits(
  catalog: Catalog,
  { weapon, role, stopsMissiles, flak, missileHealth }: Gun,
): string[] {
  const { guided, instant, laid } = weaponTraitsOf(weapon);
  const { split, perk, perkChance, ammo } = weapon;
  return present([
    laid && `Lays mines, which last ${rounded(weapon.lifetime)} s`,
    (flak || (role === 'point-defense' && stopsMissiles)) && 'Shoots down missiles',
    guided && (missileHealth > 0 ? 'Guided, can be shot down' : 'Guided, cannot be shot down'),
    instant && (weapon.duration > 0 ? `Beam, burns for ${rounded(weapon.duration)} s` : 'Beam'),
    weapon.blastRadius > 0 && `Blast of ${rounded(weapon.blastRadius)} m`,
    weapon.fuse > 0 && !laid && 'Bursts near enemies',
    split.weapon !== undefined && `Splits into ${split.count}`,
    weapon.pierce > 1 && `Pierces ${weapon.pierce} hulls`,
    perk !== undefined &&
      `${nameOf(catalog, 'perk', perk)} on ${perkChance < 1 ? `${percent(perkChance)} of hits` : 'a hit'}`,
    weapon.push !== 0 && (weapon.push > 0 ? 'Pushes its target' : 'Pulls its target'),
    weapon.charge > 0 && `Winds up for ${rounded(weapon.charge)} s`,
    weapon.minRange > 0 && `Cannot fire within ${rounded(weapon.minRange)} m`,
    weapon.priority.length > 0 && `Saves its shots for: ${weapon.priority.map(idOf).join(', ')}`,
    weapon.burst > 1 && `Bursts of ${weapon.burst}`,
    weapon.pellets > 1 && !instant && !guided && `Scatters ${weapon.pellets} pellets`,
    weapon.energy > 0 && `${rounded(weapon.energy)} energy a shot`,
    ammo !== undefined && `Only ${ammo} ${ammo === 1 ? 'shot' : 'shots'}`,
  ]);
}

function shieldTrait({ shield: { capacity, arc, facing } }: UnitType): string | false {
  const offNose = Math.abs(((facing + 540) % 360) - 180);
  const side = offNose <= 45 ? 'Front' : offNose >= 135 ? 'Rear' : 'Side';
  return capacity > 0 && (arc < 360 ? `${side} shield` : 'Shield');
}

/** A weapon's factor on one layer from which it is made for that layer. */
const STRONG = 1.5;

export function shipTraits(catalog: Catalog, type: UnitType): string[] {
  const guns = gunsOn(catalog, type);
  const has = (test: (gun: Gun) => boolean): boolean => guns.some(test);
  return present([
    type.hangars.length > 0 && 'Carries craft',
    ...type.abilities.map((key) => nameOf(catalog, 'ability', key)),
    has(({ flight }) => flight === 'laid') && 'Lays mines',
    has(({ weapon }) => weapon.pierce > 1) && 'Pierces hulls',
    shieldTrait(type),
    has(({ flight }) => flight === 'torpedo') && 'Torpedoes',
    has(({ flight }) => flight === 'missile') && 'Missiles',
    has(({ weapon }) => weapon.vsShield >= STRONG) && 'Breaks shields',
    has(({ weapon }) => weapon.vsArmor >= STRONG) && 'Breaks armor',
    has(({ weapon, flight }) => weapon.blastRadius > 0 && flight !== 'laid') && 'Blasts',
    ...guns.map(({ weapon: { perk } }) => perk && nameOf(catalog, 'perk', perk)),
    has(({ weapon }) => weapon.push > 0) && 'Pushes',
    has(({ weapon }) => weapon.push < 0) && 'Pulls',
    has(({ role, stopsMissiles }) => role === 'point-defense' && stopsMissiles) && 'Point defense',
    has(({ instant }) => instant) && 'Beams',
    has(({ flight }) => flight === 'rocket') && 'Rockets',
  ]);
}
