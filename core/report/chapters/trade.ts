import { rounded } from '../../number-text';
import { costOf, describeCredits, inFigures, sumOfCredits } from '../../scenario/credits';
import { nameOfItem } from '../../sim/trade/quotes';
import { provenanceOf } from '../../sim/trade/sight';
import type { LedgerEntry } from '../../sim/trade/state';
import { type Cast, timeOf } from '../cast';
import { type Block, headed, joined, type Line, say, several, tableOf } from '../document';

/** The trade ledger in words. */

const MOST_ENTRIES = 500;

function goodsOf(
  { battle }: Cast,
  { item, serial, amount }: Pick<LedgerEntry, 'item' | 'serial' | 'amount'>,
): Line {
  if (item === '') return [several(amount, 'point')];
  return serial > 0
    ? say`${nameOfItem(battle, item)} no. ${serial}`
    : say`${amount} ${nameOfItem(battle, item)}`;
}

/** Such as "Mule sold 40 Ore to Colony for 200 credits". */
function tellEntry(cast: Cast, entry: LedgerEntry): Line {
  const { amount, price, spent, serial, damage } = entry;
  const [from, to] = [cast.unit(entry.from, entry.fromFaction), cast.unit(entry.to, entry.toFaction)];
  const goods = goodsOf(cast, entry);
  const terms = price > 0 ? `for ${describeCredits(costOf(amount, price))}` : 'for nothing';
  const harm =
    serial > 0 ? say`, with ${rounded(damage)} t of damage` : spent > 0 ? say`, of which ${spent} burnt` : '';
  const sentences: Record<LedgerEntry['kind'], Line> = {
    sale: say`${from} sold ${goods} to ${to} ${terms}`,
    purchase: say`${to} bought ${goods} from ${from} ${terms}`,
    pickup: say`${to} collected ${goods} from ${from} ${terms}`,
    repair: say`${to} had ${goods} mended by ${from} ${terms}`,
    salvage: say`${to} salvaged ${goods} from the wreck of ${from}`,
    wreck: say`${from} was wrecked with ${goods} aboard${harm}`,
    reload: say`${from} loaded ${goods} into its guns`,
    seizure: say`${from} passed to ${cast.faction(entry.toFaction)} with ${goods} aboard`,
  };
  return sentences[entry.kind];
}

function purses(cast: Cast): Block[] {
  const { state, setup } = cast.battle;
  const sums = cast.factions.map(() => ({ earned: 0, spent: 0 }));
  for (const { fromFaction, toFaction, amount, price } of state.trade.entries) {
    sums[fromFaction].earned = sumOfCredits(sums[fromFaction].earned, costOf(amount, price));
    sums[toFaction].spent = sumOfCredits(sums[toFaction].spent, costOf(amount, price));
  }
  const traders = cast.factions.filter((faction) => sums[faction].earned + sums[faction].spent > 0);
  return tableOf(
    ['Faction', 'Credits at first', 'Earned', 'Spent', 'Credits left'],
    1,
    traders,
    (faction) => [
      cast.faction(faction),
      ...[
        setup.scenario.factions[faction].credits,
        sums[faction].earned,
        sums[faction].spent,
        state.credits[faction],
      ].map(inFigures),
    ],
  );
}

function provenances(cast: Cast): Block[] {
  const serials = new Set(cast.battle.state.trade.entries.flatMap(({ serial }) => serial || []));
  return tableOf(
    ['Item', 'First held by', 'Since then'],
    3,
    [...serials].sort((a, b) => a - b),
    (serial) => {
      const { origin, entries } = provenanceOf(cast.battle, serial);
      return [
        goodsOf(cast, { item: origin.item, serial, amount: 1 }),
        cast.unit(origin.unit, origin.faction),
        joined(
          entries.map((entry) => say`${timeOf(entry.tick)} ${tellEntry(cast, entry)}.`),
          ' ',
        ),
      ];
    },
  );
}

/** Nothing for a battle without trade. */
export function tradeChapter(cast: Cast): Block[] {
  const { entries, refusals } = cast.battle.state.trade;
  return [
    ...purses(cast),
    ...headed(
      'Ledger',
      tableOf(
        ['Time', 'Entry'],
        2,
        entries,
        (entry) => [timeOf(entry.tick), say`${tellEntry(cast, entry)}.`],
        MOST_ENTRIES,
      ),
    ),
    ...headed('Provenance', provenances(cast)),
    ...headed(
      'Latest refusals',
      tableOf(['Time', 'Unit', 'At', 'Reason'], 4, refusals, ({ tick, unit, at, reason }) => [
        timeOf(tick),
        cast.unit(unit),
        at < 0 ? '–' : cast.unit(at),
        reason,
      ]),
    ),
  ];
}
