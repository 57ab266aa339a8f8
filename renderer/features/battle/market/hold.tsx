import type { ReactNode } from 'react';
import { rounded } from '../../../../core/scenario/names';
import { inventoryOf, loadOf } from '../../../../core/sim/trade/holds';
import { nameOfItem } from '../../../../core/sim/trade/quotes';
import { transfersOf } from '../../../../core/sim/trade/sight';
import { INK } from '../../../canvas/colors';
import { HoldMeter } from '../../../ui/hold-meter';
import { Meter } from '../../../ui/meter';
import type { UnitProps } from '../panels/unit-meters';
import type { Showing } from '../battle-view';
import { describeLot, hasCargo, tradingOf } from './trading';

export function TransferMeter({ showing, unit }: UnitProps): ReactNode {
  const transfer = transfersOf(tradingOf(showing)).find((each) => each.unit === unit);
  if (!transfer) return null;
  const { item, moved, total, progress, secondsLeft } = transfer;
  return (
    <Meter
      label={item ? `Moving ${nameOfItem(showing, item)}` : 'Repairing'}
      detail={`${moved} of ${total}, ${Math.ceil(secondsLeft)} s left`}
      share={progress}
      color={INK.good}
    />
  );
}

/** On a unit's card: how full it is, and what is crossing. */
export function Hold({ showing, unit }: UnitProps): ReactNode {
  return (
    <>
      {hasCargo(showing, unit) && <HoldMeter {...loadOf(tradingOf(showing), unit)} />}
      <TransferMeter showing={showing} unit={unit} />
    </>
  );
}

/** Each item that a unit carries, and how much of it. */
export function cargoFacts(showing: Showing, unit: number): [name: string, value: string][] {
  const amounts = new Map<string, number>();
  for (const { item, amount } of inventoryOf(tradingOf(showing), unit))
    amounts.set(item, (amounts.get(item) ?? 0) + amount);
  return [...amounts].map(([item, amount]) => [
    describeLot(showing, { item, amount, serial: 0 }),
    `${rounded(amount * showing.setup.items[item].mass)} t`,
  ]);
}
