import { Crosshair, Zap } from 'lucide-react';
import { newBounty } from '../generators/bounty-dialog';
import { quickFight } from '../skirmish/quick-fight';
import { anywhere } from './command';

export const GENERATOR_COMMANDS = anywhere([
  { id: 'new-bounty', label: 'New bounty hunt…', icon: Crosshair, menu: 'File', run: newBounty },
  { id: 'quick-fight', label: 'Quick fight', icon: Zap, menu: 'File', run: quickFight },
]);
