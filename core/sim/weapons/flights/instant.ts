import { nextRandom } from '../../../math/random';
import { shine, showBeam, type Pulse } from '../beam-path';
import { aim } from '../firing-solution';
import { accuracyOf } from '../marksmanship';
import { lightBeam } from '../sustained-beams';
import type { Flight } from './flight';

/** How far a beam that misses goes wide, in multiples of the aim's tolerance. */
const MISS_WIDTH = 2.5;
const WHOLE: Pulse = { share: 1, again: false, sustained: false };

/** A beam arrives on the tick on which it is fired. */
export const instant: Flight = {
  leadTime: () => 0,
  longestFlight: ({ duration }) => duration,
  launch(battle, unit, gun, mount) {
    const accuracy = accuracyOf(battle, unit, gun.weapon);
    const roll = nextRandom(battle.state.random);
    // The barrel is within the tolerance already, so only the accuracy decides whether the beam hits.
    const hits = roll < accuracy;
    const wide = hits ? 0 : aim.tolerance * MISS_WIDTH * (roll < (1 + accuracy) / 2 ? 1 : -1);
    if (gun.duration > 0) lightBeam(battle, unit, gun, mount, wide);
    else if (hits) shine(battle, unit, gun, mount, WHOLE);
    else showBeam(battle, unit, gun, mount, wide, gun.range);
  },
};
