import { expect, it } from 'vitest';
import { specOf } from '../../../../core/content/fields/spec';
import { graft, shiftBy } from '../../../../core/scenario/editing/copies';
import { rename } from '../../../../core/scenario/editing/edits';
import { newBlock } from '../../../../core/scenario/editing/new-block';
import { orders } from '../../../../core/scenario/elements/orders';
import { viewScenario } from '../../../../core/scenario/view';
import { printAlone } from '../../../../core/xml/edit';
import { printXml } from '../../../../core/xml/tree';
import { settingOf, SIDES, unit, viewOf } from '../../../../tests/support/battle';
import { addLine, errandValues, linesOf, MARKET_LINES, removeLine, startingLoad } from './cargo-edits';

const setting = settingOf(`<item id="tin" stackable="true"/><item id="ore" mass="2" stackable="true"/>
  <ship id="mule"><hull cargo="50"/></ship>`);

const XML = `<scenario>${SIDES}<faction id="town" neutral="true"/>
  ${unit('mule blue mule', 0, 0, '', '<cargo item="ore" amount="8"/><orders><trade at="port" sell="ore"/></orders>')}
  ${unit('buoy red fort', 200)}
  ${unit('buoy town port', 900, 0, '', '<market><sells item="ore" price="5" amount="3"/></market>')}
</scenario>`;

const view = viewOf(XML, setting);
const after = (document) => viewScenario(document, setting);
const named = (id, within = view) => within.parts.find(({ value }) => value.id === id);

it.each(['cargo', 'pickup', ...MARKET_LINES])('a new <%s> can be read, and goes without a trace', (tag) => {
  const added = after(addLine(view, named('mule'), tag));
  const lines = linesOf(added, named('mule', added), [tag]);
  expect(lines).toHaveLength(tag === 'cargo' ? 2 : 1);
  expect(added.findings).toEqual([]);
  expect(printXml(removeLine(added, lines.at(-1)))).toBe(XML);
});

it('offers a new pickup to a faction that is no enemy, of what is aboard', () => {
  expect(printXml(addLine(view, named('mule'), 'pickup'))).toContain('<pickup for="town" item="ore"/>');
});

it("weighs a hold's cargo and a market's stock", () => {
  expect(startingLoad(view, named('mule').value)).toEqual({ tonnes: 16, capacity: 50 });
  expect(startingLoad(view, named('port').value)).toEqual({ tonnes: 6, capacity: Infinity });
});

it('sends a new order to trade to a market, on a unit and in a trigger', () => {
  expect(errandValues(view, named('mule'), 'trade')).toMatchObject({ at: 'port', sell: 'ore' });
  expect(errandValues(view, named('fort'), 'trade')).toMatchObject({ at: 'port', buy: 'ore' });
  const { schema } = specOf(orders).children.get('trade');
  expect(printAlone(newBlock(view, schema, { x: 0, y: 0 }))).toContain('<trade at="port" sell="tin"/>');
});

it('keeps an order to trade with its market when that is renamed or copied', () => {
  expect(printXml(rename(view, named('port'), 'haven'))).toContain('<trade at="haven"');
  const keys = new Set(['mule', 'port'].map((id) => named(id).element.key));
  const [ship, market] = after(
    graft(view, view, keys, { move: shiftBy(0, 500) }).document,
  ).scenario.units.slice(3);
  expect(market.id).not.toBe('port');
  expect(ship.orders[0].queue[0].at).toBe(market.id);
});
