import type { ReactNode } from 'react';
import { rounded } from '../../core/number-text';
import { INK } from './colors';
import { Meter } from '../ui/meter';

/** How full a hold is. A store's capacity may be Infinity. */
export function HoldMeter({ tonnes, capacity }: { tonnes: number; capacity: number }): ReactNode {
  const isStore = capacity === Infinity;
  const [load, room] = [rounded(tonnes), rounded(capacity)];
  return (
    <Meter
      label={isStore ? 'Store' : 'Hold'}
      detail={isStore ? `${load} t` : `${load} of ${room} t`}
      share={Math.min(1, tonnes / capacity || 0)}
      color={Number(load) > Number(room) ? INK.error : INK.gold}
    />
  );
}
