import { largerThan } from '../../sorts';
import type { RoleConduct } from './role';

/** Makes runs at ships that are larger than itself, and passes by the others while there are any. */
export const strike: RoleConduct = { makesRuns: true, prey: largerThan };
