import { definitionOf, idOf } from '../../content/catalog';
import { capacityOf, howManyFit } from '../../content/definitions/item';
import { LIMITS } from '../../limits';
import { rounded } from '../../number-text';
import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, childrenNamed } from '../../xml/tree';
import { type Cargo, startingCargo } from '../elements/cargo';
import { costOf } from '../credits';
import type { Unit } from '../elements/objects';
import { blame, type Part, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';
import { resolveUnit } from '../resolve-unit';

function partsOf<Value>({ byTag }: ScenarioView, ...tags: string[]): (Part & { value: Value })[] {
  return tags.flatMap((tag) => byTag.get(tag) ?? []) as (Part & { value: Value })[];
}

function damageFault({ catalog }: ScenarioView, { value, element }: Part<Cargo>): Finding | undefined {
  const item = definitionOf(catalog, 'item', value.item);
  const at = attributeOrSelf(element, 'damage');
  if (!item || value.damage === 0) return undefined;
  if (item.stackable)
    return error(
      'invalid-value',
      at,
      `"${item.id}" is stackable, so it cannot be damaged`,
      'remove the damage',
    );
  const message = `the damage is more than the mass of "${item.id}"`;
  return value.damage > item.mass ? error('out-of-range', at, message, `use 0 to ${item.mass}`) : undefined;
}

function holdFault({ catalog }: ScenarioView, { value, element }: Part<Unit>): Finding | undefined {
  const type = resolveUnit(catalog, value);
  const mass = startingCargo(value).reduce(
    (sum, { item, amount }) => sum + amount * (definitionOf(catalog, 'item', item)?.mass ?? 0),
    0,
  );
  if (!type || mass === 0 || howManyFit({ mass }, capacityOf(type)) > 0) return undefined;
  const at = childrenNamed(element, 'cargo').at(-1) ?? childrenNamed(element, 'market')[0];
  const message = `the cargo weighs ${rounded(mass)} t, and "${type.id}" has room for ${rounded(capacityOf(type))} t`;
  return error('overfull-hold', at, message, 'carry less, or give its <hull> a larger cargo');
}

function priceFault({ value: { price }, element }: Part & { value: { price: number } }): Finding | undefined {
  const nearest = costOf(1, price);
  const message = `the price ${price} is not a whole number of hundredths`;
  return nearest === price
    ? undefined
    : error('invalid-value', attributeOrSelf(element, 'price'), message, `use ${nearest || 0.01}`);
}

/** Cargo fits its hold, its damage fits its item, and a market has one price for each thing. */
export function checkCargo(view: ScenarioView): ScenarioFinding[] {
  const findings: ScenarioFinding[] = [];
  const report = (part: Part, finding: Finding | undefined): unknown =>
    finding && findings.push(blame(finding, part));
  for (const part of partsOf<Cargo>(view, 'cargo')) report(part, damageFault(view, part));
  for (const part of partsOf<{ price: number }>(view, 'buys', 'sells', 'repairs', 'pickup'))
    report(part, priceFault(part));

  const offers = new Set<string>();
  for (const part of partsOf<{ item?: string }>(view, 'buys', 'sells', 'repairs')) {
    const { tag, item } = part.value;
    const key = `${part.parent?.parent?.element.key} ${tag} ${item}`;
    const message = `the market already ${item === undefined ? 'does repairs' : `${tag} "${idOf(item)}"`}`;
    if (item !== '' && offers.has(key)) report(part, error('repeated', part.element, message, 'remove one'));
    offers.add(key);
  }

  let individuals = 0;
  for (const part of partsNamed(view, 'unit')) {
    if (part.value.cargo.length + part.value.markets.length === 0) continue;
    report(part, holdFault(view, part));
    const wasWithin = individuals <= LIMITS.individualItems;
    for (const { item, amount } of startingCargo(part.value))
      if (definitionOf(view.catalog, 'item', item)?.stackable === false) individuals += amount;
    const message = `the scenario has more than the limit of ${LIMITS.individualItems} individual items`;
    if (wasWithin && individuals > LIMITS.individualItems)
      report(part, error('over-limit', part.element, message, 'use fewer, or make the item stackable'));
  }
  return findings;
}
