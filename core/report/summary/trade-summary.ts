import { idOf } from '../../content/catalog';
import { costOf } from '../../scenario/credits';
import { type Battle, idOfFaction, idOfUnit, idOrNull } from '../../sim/battle';
import { TICKS_PER_SECOND } from '../../sim/clock';
import { inventoryOf } from '../../sim/trade/holds';
import type { LedgerEntry } from '../../sim/trade/state';

export interface LotSummary {
  item: string;
  amount: number;
  /** Null for a stack. */
  serial: number | null;
  damage: number;
}

export interface EntrySummary {
  t: number;
  kind: LedgerEntry['kind'];
  /** Units, and their factions at the time. */
  from: string;
  fromFaction: string;
  to: string;
  toFaction: string;
  /** Null for a repair. */
  item: string | null;
  serial: number | null;
  amount: number;
  price: number;
  total: number;
}

export interface TradeSummary {
  ledger: EntrySummary[];
  refusals: { t: number; unit: string; at: string | null; reason: string }[];
}

export function summariseCargo(battle: Battle, unit: number): LotSummary[] {
  return inventoryOf(battle, unit).map((lot) => ({
    ...lot,
    item: idOf(lot.item),
    serial: lot.serial || null,
  }));
}

export function summariseTrade(battle: Battle): TradeSummary {
  const { entries, refusals } = battle.state.trade;
  return {
    ledger: entries.map(({ tick, kind, from, fromFaction, to, toFaction, item, serial, amount, price }) => ({
      t: tick / TICKS_PER_SECOND,
      kind,
      from: idOfUnit(battle, from),
      fromFaction: idOfFaction(battle, fromFaction),
      to: idOfUnit(battle, to),
      toFaction: idOfFaction(battle, toFaction),
      item: idOf(item) || null,
      serial: serial || null,
      amount,
      price,
      total: costOf(amount, price),
    })),
    refusals: refusals.map(({ tick, unit, at, reason }) => ({
      t: tick / TICKS_PER_SECOND,
      unit: idOfUnit(battle, unit),
      at: idOrNull(battle, at),
      reason,
    })),
  };
}
