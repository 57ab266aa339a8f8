import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from './notices';

/** A large button that leads to another screen. */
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
