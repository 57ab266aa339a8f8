import type { WarheadName } from '../../../content/definitions/weapon';
import type { Battle } from '../../battle';
import type { Hit } from '../detonation';
import { blast } from './blast';
import { impact } from './impact';
import { perk } from './perk';
import { push } from './push';

/** What each warhead does. One that sets off others pushes them onto `battle.detonations`. */
export const WARHEADS: Record<WarheadName, (battle: Battle, hit: Hit) => void> = {
  impact,
  perk,
  push,
  blast,
};
