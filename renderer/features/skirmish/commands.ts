import { Crosshair, Zap } from 'lucide-react';
import { newBounty } from './bounty-dialog';
import { quickFight } from './quick-fight';
import { anywhere } from '../../services/commands/command';

export const GENERATOR_COMMANDS = anywhere([
  { id: 'new-bounty', label: 'New bounty hunt…', icon: Crosshair, menu: 'File', run: newBounty },
  { id: 'quick-fight', label: 'Quick fight', icon: Zap, menu: 'File', run: quickFight },
]);
