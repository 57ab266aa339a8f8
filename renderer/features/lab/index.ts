import type { Feature } from '../../services/features';
import { LAB_COMMANDS } from './commands';

export const LAB = {
  screens: { lab: { load: async () => (await import('./lab-screen')).LabScreen } },
  commands: { play: LAB_COMMANDS },
} satisfies Feature;
