import { Crosshair, Zap } from 'lucide-react';
import { describeCommander } from '../../../core/scenario/commanders';
import type { Difficulty } from '../../../core/scenario/generators/bounty-terms';
import { ENEMIES } from '../../../core/scenario/generators/skirmish-terms';
import { newBounty } from './bounty-dialog';
import { quickFight } from './quick-fight';
import { useSkirmish } from './store';
import { anywhere } from '../../services/commands/command';

export const GENERATOR_COMMANDS = anywhere([
  { id: 'new-bounty', label: 'New bounty hunt…', icon: Crosshair, menu: 'File', run: newBounty },
  { id: 'quick-fight', label: 'Quick fight', icon: Zap, menu: 'File', run: quickFight },
  ...(Object.keys(ENEMIES) as Difficulty[]).map((difficulty) => ({
    id: `quick-fight-${difficulty}` as const,
    label: `Quick fight: ${difficulty}, against ${describeCommander(ENEMIES[difficulty].commander)}`,
    icon: Zap,
    run() {
      useSkirmish.setState({ difficulty });
      return quickFight();
    },
  })),
]);
