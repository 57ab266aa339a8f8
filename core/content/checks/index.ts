import type { DefinitionCheck } from './check';
import { checkCrossedOutline } from './crossed-outline';
import { checkGuidedReach } from './guided-reach';
import { checkModules } from './modules';
import { checkMountPlaces } from './mount-places';
import { checkMounts } from './mounts';
import { checkPointDefense } from './point-defense';
import { checkPreferredRange } from './preferred-range';
import { checkRequired } from './required';

/** These find errors, in a definition taken alone. They run after each layer, so that a patch can be left out. */
export const SOUNDNESS_CHECKS: DefinitionCheck[] = [checkRequired, checkMounts, checkModules];

/** These find warnings, in the finished definition and what it uses. */
export const MEANING_CHECKS: DefinitionCheck[] = [
  checkCrossedOutline,
  checkMountPlaces,
  checkPreferredRange,
  checkGuidedReach,
  checkPointDefense,
];
