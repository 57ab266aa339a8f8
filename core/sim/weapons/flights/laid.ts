import { launchMissiles } from '../missiles';
import type { Flight } from './flight';

/** A mine stays where it is laid. It is a row of the table of missiles, so whatever stops those can sweep it. */
export const laid: Flight = {
  leadTime: () => 0,
  longestFlight: () => 0,
  launch(battle, unit, gun, mount) {
    const { missiles } = battle;
    const first = missiles.count;
    launchMissiles(battle, unit, gun, mount, gun.weapon.lifetime);
    missiles.vx.fill(0, first, missiles.count);
    missiles.vy.fill(0, first, missiles.count);
  },
};
