import { ChevronsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { areHandedOver } from './handing-over';

/** In a list, the sign that ships have on the table while the commander has them. */
export function HandedMark({
  battleView,
  ships,
}: {
  battleView: BattleView;
  ships: readonly number[];
}): ReactNode {
  return (
    areHandedOver(battleView, ships) && (
      <ChevronsUp className="handed-mark" role="img" aria-label="With the commander" />
    )
  );
}
