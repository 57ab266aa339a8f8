import type { ShipRole } from '../../../content/definitions/ship';
import { artillery } from './artillery';
import type { RoleConduct } from './role';
import { screen } from './screen';
import { strike } from './strike';
import { support } from './support';

export const ROLE_CONDUCT: Record<ShipRole, RoleConduct> = { line: {}, screen, strike, artillery, support };
