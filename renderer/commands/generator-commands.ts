import { Crosshair } from 'lucide-react';
import { newBounty } from '../generators/bounty-dialog';
import { anywhere } from './command';

export const GENERATOR_COMMANDS = anywhere([
  { id: 'new-bounty', label: 'New bounty hunt…', icon: Crosshair, menu: 'File', run: newBounty },
]);
