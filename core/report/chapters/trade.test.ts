import { expect, it } from 'vitest';
import { marketOf, mule, quay } from '../../../tests/support/market';
import { Chronicler } from '../chronicle/chronicler';
import { REPORT_FORMS } from '../output/forms';
import { summarise } from '../summary/summary';

it('tells of trade in the report and the summary', () => {
  const { battle } = marketOf(
    quay('<buys item="ore" price="2.5"/><buys item="relic" price="90"/>') +
      mule(
        '<cargo item="ore" amount="9"/><cargo item="relic"/>',
        '<trade at="quay" sell="ore" amount="7"/><trade at="quay" sell="relic"/><trade at="quay" repair="true"/>',
      ),
  );
  const chronicler = new Chronicler(battle);
  while (battle.state.tick < 300) chronicler.step();
  const report = REPORT_FORMS.md(chronicler).replace(/\*\*|\\/g, '');
  for (const words of [
    'Mule sold 7 Ore to Quay.',
    'Mule sold 7 Ore to Quay for 17.5 credits.',
    'Relic no. 1 | Mule | 0:03 Mule sold Relic no. 1 to Quay for 90 credits.',
    'blue | 100 | 107.5 | 0 | 207.5',
    'The market does no repairs.',
  ])
    expect(report.replace(/ +/g, ' ')).toContain(words);
  const { units, trade } = summarise(battle);
  expect(units[1]).toMatchObject({ location: 'docked', cargo: [{ item: 'ore', amount: 2 }] });
  expect(trade.ledger).toMatchObject([
    { kind: 'sale', from: 'mule', to: 'quay', total: 17.5 },
    { serial: 1 },
  ]);
});
