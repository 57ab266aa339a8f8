import type { DefinitionCheck } from '../check';
import { checkBeam } from './beams';
import { checkBurstDelay } from './burst-delay';
import { checkDeathBlast } from './death-blast';
import { checkFuse } from './fuse';
import { checkHarmless } from './harmless';
import { checkMinRange } from './min-range';
import { checkMine } from './mines';
import { checkPerkChance } from './perk-chance';

/** The checks of meaning for weapons and blasts that need no other definition. */
export const WEAPON_CHECKS: DefinitionCheck[] = [
  checkFuse,
  checkMinRange,
  checkBeam,
  checkBurstDelay,
  checkPerkChance,
  checkMine,
  checkHarmless,
  checkDeathBlast,
];
