import type { Feature } from '../../services/features';
import { HELP_COMMANDS } from './commands';
import { manual } from '../../services/manual';
import { showHelp } from './door';

export const HELP = {
  commands: { help: HELP_COMMANDS },
  start: () => manual.provide({ show: showHelp }),
} satisfies Feature;
