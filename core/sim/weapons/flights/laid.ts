import { ARMING_SECONDS } from '../../../content/definitions/mines';
import type { Weapon } from '../../../content/definitions/weapon';
import { cos, sin, TURN } from '../../../math/trig';
import type { Battle } from '../../battle';
import { ticksIn } from '../../clock';
import type { Gun } from '../../gun';
import { addMissile, originAtMuzzle } from '../missiles';
import { marginOf } from '../projectiles';
import type { Flight, Origin } from './flight';

const LEAST_SPACING = 50;

/** How far apart a weapon's mines lie, so that one ship does not set off several at once. */
export function spacingOf(weapon: Weapon): number {
  return Math.max(LEAST_SPACING, marginOf(weapon, 0), weapon.blastRadius);
}

function addMine(battle: Battle, origin: Origin, gun: Gun, angle: number, distance: number): void {
  const place = { x: origin.x + cos(angle) * distance, y: origin.y + sin(angle) * distance, vx: 0, vy: 0 };
  const row = addMissile(battle, { ...origin, ...place }, gun, 0, gun.weapon.lifetime);
  battle.missiles.armedAt[row] = battle.state.tick + ticksIn(ARMING_SECONDS);
}

/** A mine stays where it is laid. It is a row of the table of missiles, so whatever stops those can sweep it. */
export const laid: Flight = {
  leadTime: () => 0,
  longestFlight: () => 0,
  launch(battle, unit, gun, mount) {
    const { pellets } = gun.weapon;
    const origin = originAtMuzzle(battle, unit, mount);
    // Several at once lie in a ring, and the first of them astern.
    const astern = battle.units.heading[unit] + TURN / 2;
    const distance = pellets > 1 ? spacingOf(gun.weapon) / 2 : 0;
    for (let i = 0; i < pellets; i++) addMine(battle, origin, gun, astern + (i * TURN) / pellets, distance);
  },
  release: (battle, origin, gun, angle) => addMine(battle, origin, gun, angle, spacingOf(gun.weapon)),
};
