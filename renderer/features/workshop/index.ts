import type { Feature } from '../../services/features';
import { WORKSHOP_COMMANDS } from './commands';
import { connectWorkshop } from './connect';
import { loadWorkshop } from './lazy';

export const WORKSHOP = {
  screens: {
    workshop: { manualPage: 'workshop.md', load: async () => (await loadWorkshop()).WorkshopScreen },
  },
  commands: { file: WORKSHOP_COMMANDS },
  start: connectWorkshop,
} satisfies Feature;
