import type { Feature } from '../../services/features';
import { LAB_COMMANDS } from './commands';
import { balanceLab } from '../../services/lab';
import { studyShip } from './opening';
import { onRenaming } from '../../services/definitions/renamings';
import { LAB_FOLLOWER } from './renaming';

export const LAB = {
  screens: {
    lab: { manualPage: 'balance.md#the-lab', load: async () => (await import('./lab-screen')).LabScreen },
  },
  commands: { play: LAB_COMMANDS },
  start() {
    onRenaming(LAB_FOLLOWER);
    balanceLab.provide({ studyShip });
  },
} satisfies Feature;
