import { nextRandom } from '../../../math/random';
import { cos, sin } from '../../../math/trig';
import { detonate } from '../detonations';
import { aim } from '../firing-solution';
import { accuracyOf } from '../marksmanship';
import { rowOfMissile } from '../missiles';
import { castRay, contact, NOTHING } from '../rays';
import type { Flight } from './flight';

/** How far a beam that misses goes wide, in multiples of the aim's tolerance. */
const MISS_WIDTH = 2.5;

/** A beam arrives on the tick on which it is fired. */
export const instant: Flight = {
  leadTime: () => 0,
  longestFlight: () => 0,
  launch(battle, unit, gun, mount) {
    const { mounts, units, missiles, state } = battle;
    const accuracy = accuracyOf(battle, unit, gun.weapon);
    const roll = nextRandom(state.random);
    const hits = roll < accuracy;
    const wide = hits ? 0 : aim.tolerance * MISS_WIDTH * (roll < (1 + accuracy) / 2 ? 1 : -1);
    // The barrel is within the tolerance already, so only the accuracy decides whether the beam hits.
    const angle = units.heading[unit] + gun.facing + aim.swing + wide;
    const missile = hits && mounts.quarry[mount] >= 0 ? rowOfMissile(battle, mounts.quarry[mount]) : -1;
    const reach = missile >= 0 ? aim.distance : gun.range;
    const dx = cos(angle) * reach;
    const dy = sin(angle) * reach;
    const struck = hits
      ? castRay(battle, units.faction[unit], aim.muzzleX, aim.muzzleY, dx, dy, 0, true)
      : NOTHING;
    const share = struck === NOTHING ? 1 : contact.share;
    const x = (mounts.beamX[mount] = aim.muzzleX + dx * share);
    const y = (mounts.beamY[mount] = aim.muzzleY + dy * share);
    if (struck >= 0) detonate(battle, { shooter: unit, gun, unit: struck, missile: -1, x, y });
    else if (struck === NOTHING && missile >= 0)
      detonate(battle, {
        shooter: unit,
        gun,
        unit: -1,
        missile,
        x: missiles.x[missile],
        y: missiles.y[missile],
      });
  },
};
