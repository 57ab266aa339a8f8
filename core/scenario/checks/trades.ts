import { definitionOf, idOf } from '../../content/catalog';
import { capacityOf, howManyFit } from '../../content/definitions/item';
import { error, type Finding, isError, warning } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { type PickupTerms, startingCargo } from '../elements/cargo';
import { describeCredits, inFigures } from '../credits';
import { areEnemies } from '../factions';
import { unitWithId } from '../link-targets';
import type { Unit } from '../elements/objects';
import type { ErrandOrder } from '../elements/orders';
import { blame, ownerOf, type Part, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';
import { resolveUnit } from '../resolve-unit';

type Trade = Extract<ErrandOrder, { tag: 'trade' }>;

/** Why two factions do not trade, unless a trigger may change how they stand. */
function standingFault(view: ScenarioView, part: Part, name: string, ...ids: string[]): Finding | undefined {
  const [one, other] = ids.map((id) => view.scenario.factions.find((faction) => faction.id === id));
  if (!one || !other || view.byTag.has('change-faction')) return undefined;
  const at = attributeOrSelf(part.element, name);
  if (one === other)
    return warning(
      'refused-trade',
      at,
      `${one.id} cannot trade with itself`,
      'give one of the two to another faction',
    );
  if (view.byTag.has('change-relation') || !areEnemies(one, other, view.scenario)) return undefined;
  const message = `${one.id} and ${other.id} are enemies, so they do not trade`;
  return warning('refused-trade', at, message, 'make one of them neutral, or put both on one team');
}

function marketFault({ value, element }: Part<Trade>, { id, markets }: Unit): Finding | undefined {
  const { sell, buy, rearm } = value;
  if (markets.length === 0)
    return warning(
      'no-market',
      attributeOrSelf(element, 'at'),
      `"${id}" has no market`,
      'give it a <market>',
    );
  const [name, tag, item] =
    sell !== undefined
      ? (['sell', 'buys', sell] as const)
      : buy !== undefined || rearm
        ? ([rearm ? 'rearm' : 'buy', 'sells', buy] as const)
        : (['repair', 'repairs', undefined] as const);
  const offers = markets.flatMap((market): { tag: string; item?: string }[] => market[tag]);
  // An item that could not be found is empty, and has its own error.
  if (item === '' || offers.some((offer) => offer.item === '' || (item ?? offer.item) === offer.item))
    return undefined;
  const lack = item
    ? `does not ${tag.slice(0, -1)} "${idOf(item)}"`
    : rearm
      ? 'sells nothing'
      : 'does no repairs';
  return warning(
    'not-dealt-in',
    attributeOrSelf(element, name),
    `"${id}" ${lack}`,
    `add a <${tag}> to its market`,
  );
}

function tradeFault(view: ScenarioView, part: Part<Trade>): Finding | undefined {
  const { at, sell, buy, rearm, repair } = part.value;
  const deals = [sell !== undefined, buy !== undefined, rearm, repair].filter(Boolean).length;
  // An attribute that could not be read has its own error.
  const isMisread = part.element.attributes.some(({ name }) => !['at', 'amount', 'serial'].includes(name));
  if (deals > 1 || (deals === 0 && !(isMisread && view.findings.some(isError))))
    return error(
      'unclear-trade',
      part.element,
      `a <trade> makes one deal, and this one makes ${deals || 'none'}`,
      'give it just one of sell, buy, rearm and repair, and write a <trade> for each',
    );
  const host = unitWithId(view, at);
  if (!host || deals !== 1) return undefined;
  const { faction = '' } = ownerOf(part).value as Partial<Unit>;
  return marketFault(part, host) ?? standingFault(view, part, 'at', faction, host.faction);
}

/** Unless a trigger pays it, a faction has only its own credits to start dealing with. */
function purseFault(view: ScenarioView, part: Part, id: string, price: number): Finding | undefined {
  const faction = view.scenario.factions.find((each) => each.id === id);
  const isPaid = view.byTag.get('pay')?.some(({ value }) => 'faction' in value && value.faction === id);
  if (!faction || faction.credits >= price || isPaid || view.byTag.has('change-faction')) return undefined;
  return warning(
    'cannot-pay',
    attributeOrSelf(part.element, 'price'),
    `${id} starts with ${describeCredits(faction.credits)}, and cannot pay ${inFigures(price)}`,
    'give its <faction> more credits',
  );
}

/** A market can pay for at least the cheapest thing that it buys. */
function checkPurses(view: ScenarioView): ScenarioFinding[] {
  const cheapest = new Map<Part | undefined, Part & { value: { price: number } }>();
  for (const part of (view.byTag.get('buys') ?? []) as (Part & { value: { price: number } })[])
    if (part.value.price < (cheapest.get(part.parent?.parent)?.value.price ?? Infinity))
      cheapest.set(part.parent?.parent, part);
  return [...cheapest].flatMap(([unit, part]) => {
    const fault = purseFault(view, part, (unit?.value as Unit).faction, part.value.price);
    return fault ? blame(fault, part) : [];
  });
}

/** Some unit of a pickup's faction has room for an item, and can fly there or is told to collect. */
function collectorFault(view: ScenarioView, part: Part): Finding | undefined {
  const { item: key, for: id } = part.value as unknown as PickupTerms;
  const item = definitionOf(view.catalog, 'item', key);
  if (!item || !view.scenario.factions.some((each) => each.id === id) || view.byTag.has('change-faction'))
    return undefined;
  const canCollect = partsNamed(view, 'unit').some(({ value }) => {
    if (value.faction !== id) return false;
    const type = resolveUnit(view.catalog, value);
    return (
      !type || ((type.tag === 'ship' || view.byTag.has('collect')) && howManyFit(item, capacityOf(type)) > 0)
    );
  });
  if (canCollect) return undefined;
  const message = `${id} has no ship with room for "${item.id}", so nobody can collect it`;
  return warning(
    'refused-trade',
    attributeOrSelf(part.element, 'for'),
    message,
    'give it one, or name another faction',
  );
}

function pickupFault(view: ScenarioView, part: Part): Finding | undefined {
  const { at, item, price, for: faction } = part.value as unknown as PickupTerms & { at?: string };
  const host = at === undefined ? (part.parent?.value as Unit) : unitWithId(view, at);
  if (host?.tag !== 'unit') return undefined;
  if (at !== undefined || item === '' || startingCargo(host).some((cargo) => cargo.item === item))
    return (
      standingFault(view, part, 'for', host.faction, faction) ??
      collectorFault(view, part) ??
      purseFault(view, part, faction, price)
    );
  const message = `the unit has no "${idOf(item)}" to offer`;
  return warning(
    'refused-trade',
    attributeOrSelf(part.element, 'item'),
    message,
    'give it a <cargo> of that item',
  );
}

/** Each trade and pickup is one that can take place. */
export function checkTrades(view: ScenarioView): ScenarioFinding[] {
  const deals = [...(view.byTag.get('trade') ?? []), ...(view.byTag.get('pickup') ?? [])].flatMap((part) => {
    const fault =
      part.value.tag === 'trade' ? tradeFault(view, part as Part<Trade>) : pickupFault(view, part);
    return fault ? blame(fault, part) : [];
  });
  return [...deals, ...checkPurses(view)];
}
