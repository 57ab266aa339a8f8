import { Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../ui/notices';
import { quickFight } from '../skirmish/quick-fight';

export function Door({
  icon: Icon,
  title,
  text,
  onClick,
  isFeatured,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  onClick: () => unknown;
  isFeatured?: boolean;
}): ReactNode {
  return (
    <button className={isFeatured ? 'card door featured' : 'card door'} onClick={() => attempt(onClick)}>
      <Icon />
      <strong>{title}</strong>
      <span className="faint">{text}</span>
    </button>
  );
}

export function QuickFightDoor(): ReactNode {
  return (
    <Door
      icon={Zap}
      title="Quick fight"
      text="Straight into a new battle, drawn from your mods."
      onClick={quickFight}
      isFeatured
    />
  );
}
