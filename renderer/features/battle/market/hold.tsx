import type { ReactNode } from 'react';
import { rounded } from '../../../../core/number-text';
import { inventoryOf, loadOf } from '../../../../core/sim/trade/holds';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { transfersOf } from '../../../../core/sim/trade/sight';
import { INK } from '../../../canvas/colors';
import { HoldMeter } from '../../../canvas/hold-meter';
import { Meter } from '../../../ui/meter';
import type { UnitProps } from '../panels/unit-meters';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { describeLot, hasCargo, tradingOf } from '../../../services/battle/view/trading';

export function TransferMeter({ battleView, unit }: UnitProps): ReactNode {
  const transfer = transfersOf(tradingOf(battleView)).find((each) => each.unit === unit);
  if (!transfer) return null;
  const { item, moved, total, progress, secondsLeft } = transfer;
  return (
    <Meter
      label={item ? `Moving ${nameOfItem(battleView, item)}` : 'Repairing'}
      detail={`${moved} of ${total}, ${Math.ceil(secondsLeft)} s left`}
      share={progress}
      color={INK.good}
    />
  );
}

/** On a unit's card: how full it is, and what is crossing. */
export function Hold({ battleView, unit }: UnitProps): ReactNode {
  return (
    <>
      {hasCargo(battleView, unit) && <HoldMeter {...loadOf(tradingOf(battleView), unit)} />}
      <TransferMeter battleView={battleView} unit={unit} />
    </>
  );
}

/** Each item that a unit carries, and how much of it. */
export function cargoFacts(battleView: BattleView, unit: number): [name: string, value: string][] {
  const amounts = new Map<string, number>();
  for (const { item, amount } of inventoryOf(tradingOf(battleView), unit))
    amounts.set(item, (amounts.get(item) ?? 0) + amount);
  return [...amounts].map(([item, amount]) => [
    describeLot(battleView, { item, amount, serial: 0 }),
    `${rounded(amount * battleView.setup.items[item].mass)} t`,
  ]);
}
