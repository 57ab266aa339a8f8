import type { Feature } from '../../services/features';
import { LAB_COMMANDS } from './commands';
import { balanceLab } from '../../services/lab';
import { studyShip } from './opening';

export const LAB = {
  screens: { lab: { load: async () => (await import('./lab-screen')).LabScreen } },
  commands: { play: LAB_COMMANDS },
  start() {
    balanceLab.provide({ studyShip });
  },
} satisfies Feature;
