import type { Feature } from '../../services/features';
import { HELP_COMMANDS } from './commands';

export const HELP = {
  commands: { help: HELP_COMMANDS },
} satisfies Feature;
