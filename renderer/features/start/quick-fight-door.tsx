import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../../services/commands/registry';
import { Door } from '../../ui/door';

export function QuickFightDoor(): ReactNode {
  return (
    <Door
      icon={Zap}
      title="Quick fight"
      text="Straight into a new battle, drawn from your mods."
      onClick={() => runCommand('quick-fight')}
      isFeatured
    />
  );
}
