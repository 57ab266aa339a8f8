import { definitionOf } from '../../../../core/content/catalog';
import { capacityOf } from '../../../../core/content/definitions/item';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf } from '../../../../core/content/fields/spec';
import { distance } from '../../../../core/math/vector';
import { startingCargo } from '../../../../core/scenario/elements/cargo';
import { areEnemies } from '../../../../core/scenario/factions';
import { childrenOf } from '../../../../core/scenario/editing/logic-parts';
import { takeOut } from '../../../../core/scenario/editing/nesting';
import { newBlock } from '../../../../core/scenario/editing/new-block';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { partsNamed, type Part, type ScenarioView } from '../../../../core/scenario/view';
import { newElement, withValues, type Values } from '../../../../core/xml/edit';
import { attributeOf, childrenNamed, type XmlDocument } from '../../../../core/xml/tree';
import { appendChild } from './child-edits';
import { resolveUnit } from '../../../../core/scenario/resolve-unit';

/** The lines of a market are edited as if they were the unit's own: the `<market>` comes and goes with them. */
export const MARKET_LINES = ['buys', 'sells', 'repairs'];

const USUAL_PRICE = 10;

export function linesOf(view: ScenarioView, unit: Part<Unit>, tags: readonly string[]): Part[] {
  return childrenOf(view, unit)
    .flatMap((part) => (part.element.name === 'market' ? childrenOf(view, part) : part))
    .filter(({ element }) => tags.includes(element.name));
}

/** The tonnes that a unit starts with, and has room for. Nothing when its type is unknown. */
export function startingLoad(
  { catalog }: ScenarioView,
  unit: Unit,
): { tonnes: number; capacity: number } | undefined {
  const type = resolveUnit(catalog, unit);
  const tonnes = startingCargo(unit).reduce(
    (sum, { item, amount }) => sum + amount * (definitionOf(catalog, 'item', item)?.mass ?? 0),
    0,
  );
  return type && { tonnes, capacity: capacityOf(type) };
}

/** As it is written, which may be with or without its mod. */
function firstItemIn(lines: readonly Part[]): string | undefined {
  return lines.map(({ element }) => attributeOf(element, 'item')?.value).find(Boolean);
}

/** A first guess at an order to dock or trade: at the nearest market, to sell what is aboard or else to buy. */
export function errandValues(view: ScenarioView, ship: Part<Unit>, kind: string): Values {
  if (kind !== 'dock' && kind !== 'trade') return {};
  const rank = ({ value }: Part<Unit>): number => Number(value.markets.length === 0);
  const host = partsNamed(view, 'unit')
    .filter((other) => other !== ship && other.value.id !== undefined)
    .sort((a, b) => rank(a) - rank(b) || distance(a.value, ship.value) - distance(b.value, ship.value))
    .at(0);
  const sell = firstItemIn(linesOf(view, ship, ['cargo']));
  const buy = sell === undefined ? host && firstItemIn(linesOf(view, host, ['sells'])) : undefined;
  return { at: host?.value.id, sell, buy, repair: (sell ?? buy) === undefined || undefined };
}

/** A pickup is first offered to a faction that could take it, and is of something that the unit has. */
function pickupValues(view: ScenarioView, unit: Part<Unit>): Values {
  const { scenario } = view;
  const own = scenario.factions.find(({ id }) => id === unit.value.faction);
  const others = scenario.factions.filter((faction) => faction !== own);
  const taker = others.find((faction) => own && !areEnemies(own, faction, scenario)) ?? others.at(0);
  const item = firstItemIn(linesOf(view, unit, ['cargo']));
  return { ...(taker && { for: taker.id }), ...(item && { item }) };
}

function childSchema(parent: ElementSchema, tag: string): ElementSchema {
  return specOf(parent).children.get(tag)?.schema as ElementSchema;
}

export function addLine(view: ScenarioView, unit: Part<Unit>, tag: string): XmlDocument {
  const { document } = view;
  if (!MARKET_LINES.includes(tag)) {
    const line = newBlock(view, childSchema(unit.schema, tag), unit.value);
    return appendChild(
      document,
      unit.element.key,
      tag === 'pickup' ? withValues(line, pickupValues(view, unit)) : line,
    );
  }
  const line = newBlock(view, childSchema(childSchema(unit.schema, 'market'), tag), unit.value);
  const values = tag === 'repairs' ? {} : { price: USUAL_PRICE, amount: tag === 'sells' ? 1 : undefined };
  const existing = childrenNamed(unit.element, 'market').at(-1);
  const market = existing ?? newElement('market');
  return appendChild(
    existing ? document : appendChild(document, unit.element.key, market),
    market.key,
    withValues(line, values),
  );
}

export function removeLine({ document }: ScenarioView, { element, parent }: Part): XmlDocument {
  const isLast = parent?.element.name === 'market' && parent.element.children.length === 1;
  return takeOut(document, new Set([isLast ? parent.element.key : element.key]));
}
