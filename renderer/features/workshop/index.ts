import type { Feature } from '../../services/features';
import { WORKSHOP_COMMANDS } from './commands';

export const WORKSHOP = {
  screens: { workshop: { load: async () => (await import('./workshop-screen')).WorkshopScreen } },
  commands: { file: WORKSHOP_COMMANDS },
} satisfies Feature;
