import { checkCloak, checkLaunches } from './abilities';
import type { DefinitionCheck } from './check';
import { checkClassId, checkClassLineage } from './classes';
import { checkCrossedOutline } from './crossed-outline';
import { checkDeck, checkDeckPosts } from './deck';
import { checkFitId, fitCheck } from './fits';
import { checkFleet } from './fleets';
import { checkGuidedReach } from './guided-reach';
import { checkModules } from './modules';
import { checkMountPlaces } from './mount-places';
import { checkMountSizes } from './mount-sizes';
import { checkMounts } from './mounts';
import { checkPointDefense } from './point-defense';
import { checkPreferredRange } from './preferred-range';
import { checkRequired } from './required';
import { checkSplits } from './splits';
import { checkDetection, checkSensorRange } from './sensors';
import { checkShieldArc } from './shield-arc';
import { checkTactics } from './tactics';
import { WEAPON_CHECKS } from './weapons';
import { checkEnergy } from './weapons/energy';

/** These find errors, in a definition taken alone. They run after each layer, so that a patch can be left out. */
export const SOUNDNESS_CHECKS: DefinitionCheck[] = [
  checkRequired,
  checkMounts,
  checkModules,
  checkDeck,
  checkClassId,
];

/** These find warnings, in the finished definition. */
export const MEANING_CHECKS: DefinitionCheck[] = [
  checkCrossedOutline,
  checkMountPlaces,
  checkGuidedReach,
  ...WEAPON_CHECKS,
  checkPointDefense,
  checkDeckPosts,
  checkShieldArc,
  checkDetection,
  checkTactics,
  checkCloak,
  checkLaunches,
];

/** These find warnings that rest on what it uses too. They also look at the ship that a fit makes. */
const ARMAMENT_CHECKS: DefinitionCheck[] = [checkSensorRange, checkPreferredRange, checkEnergy];

/** These run again whenever anything that it uses changes. */
export const FITTING_CHECKS: DefinitionCheck[] = [
  ...ARMAMENT_CHECKS,
  checkMountSizes,
  checkSplits,
  checkFitId,
  checkClassLineage,
  fitCheck(ARMAMENT_CHECKS),
  checkFleet,
];
