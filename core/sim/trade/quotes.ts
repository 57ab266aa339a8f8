import { displayName } from '../../content/definitions/common';
import { affordable } from '../../scenario/credits';
import type { Request } from '../../scenario/elements/orders';
import { hullOfUnit, isActive, isPresent } from '../battle';
import { areHostile } from '../hostility';
import { DESTROYED } from '../state';
import { restorable } from '../damage/stats';
import { roomInGuns } from './ammunition';
import { amountIn, inventoryOf, lotsOf, roomFor, type Trading } from './holds';
import { lotsOffered } from './offered';
import type { LedgerEntry, Lot, Offer } from './state';

/** The terms of every deal. The simulation moves nothing that is not quoted here, so a screen can show the same. */

/** What a raw crew moves in a second, and the share of the time that the best crew saves. */
const TONNES_PER_SECOND = 4;
const SKILL_SAVES = 0.75;

export interface Quote {
  kind: LedgerEntry['kind'];
  /** What would cross first. For a repair it has no item, and stands for points. */
  lot: Lot;
  /** Credits and seconds for one. */
  price: number;
  seconds: number;
  /** How many could cross as things stand: at least 1. */
  most: number;
  /** The market's offer or the pickup that it comes under. */
  offer?: Offer;
}

/** A quote, or a sentence that says why there is none. */
export type Answer = Quote | string;

export function isQuote(answer: Answer): answer is Quote {
  return typeof answer !== 'string';
}

/** The most that something allows, and what to say when that is nothing. */
type Limit = [most: number, reason: string];

function within(terms: Omit<Quote, 'most'>, ...limits: Limit[]): Answer {
  const reached = limits.find(([most]) => most < 1);
  return reached ? reached[1] : { ...terms, most: Math.min(...limits.map(([most]) => most)) };
}

/** The first quote among some answers, or else the first reason. */
function firstOf<Choice>(
  choices: readonly Choice[],
  ask: (choice: Choice) => Answer,
  otherwise: string,
): Answer {
  let reason: string | undefined;
  for (const choice of choices) {
    const answer = ask(choice);
    if (isQuote(answer)) return answer;
    reason ??= answer;
  }
  return reason ?? otherwise;
}

export function nameOfItem({ setup }: Pick<Trading, 'setup'>, item: string): string {
  return Object.hasOwn(setup.items, item) ? displayName(setup.items[item]) : 'such item';
}

/** The seconds that a ship's crew takes to move one of an item. */
function secondsToMove(view: Trading, unit: number, item: string): number {
  const skill = view.state.trade.skills[unit] ?? hullOfUnit(view, unit).type.skills.cargo ?? 0;
  return (view.setup.items[item].mass / TONNES_PER_SECOND) * (1 - SKILL_SAVES * skill);
}

function purseOf({ state, units, setup }: Trading, buyer: number, price: number): Limit {
  const faction = units.faction[buyer];
  const name = displayName(setup.scenario.factions[faction]);
  return [affordable(state.credits[faction], price), `${name} cannot afford it.`];
}

function holdOf(view: Trading, unit: number, item: string, more = 0): Limit {
  return [roomFor(view, unit, item) + more, `The hold has no room for ${nameOfItem(view, item)}.`];
}

function leftOf({ left }: Offer): number {
  return left < 0 ? Infinity : left;
}

function sale(view: Trading, unit: number, at: number, item: string, serial?: number): Answer {
  const name = nameOfItem(view, item);
  const offer = view.state.trade.markets[at]?.buys.find((each) => each.item === item);
  if (!offer) return `The market does not buy ${name}.`;
  const lots = lotsOf(view, unit, item, serial);
  const sound = lots.filter(({ damage }) => damage === 0);
  const { price } = offer;
  return within(
    { kind: 'sale', lot: sound[0], price, seconds: secondsToMove(view, unit, item), offer },
    [amountIn(lots), `There is no ${name} aboard.`],
    [amountIn(sound), 'Damaged items cannot be sold to a market.'],
    [leftOf(offer), `The market wants no more ${name}.`],
    purseOf(view, at, price),
    [roomFor(view, at, item), "The market's store is full."],
  );
}

function purchase(
  view: Trading,
  unit: number,
  at: number,
  item: string,
  serial?: number,
  forGuns = false,
): Answer {
  const name = nameOfItem(view, item);
  const offer = view.state.trade.markets[at]?.sells.find((each) => each.item === item);
  if (!offer) return `The market does not sell ${name}.`;
  const sound = lotsOf(view, at, item, serial).filter(({ damage }) => damage === 0);
  const { price } = offer;
  const inGuns = roomInGuns(view, unit, item);
  return within(
    { kind: 'purchase', lot: sound[0], price, seconds: secondsToMove(view, unit, item), offer },
    forGuns ? [inGuns, 'The guns need none of what the market sells.'] : holdOf(view, unit, item, inGuns),
    [Math.min(leftOf(offer), amountIn(sound)), `The market has sold out of ${name}.`],
    purseOf(view, unit, price),
  );
}

function rearming(view: Trading, unit: number, at: number, wanted?: string): Answer {
  const sells = view.state.trade.markets[at]?.sells ?? [];
  return firstOf(
    sells.filter(({ item }) => (wanted ?? item) === item && roomInGuns(view, unit, item) > 0),
    ({ item }) => purchase(view, unit, at, item, 0, true),
    'The guns need none of what the market sells.',
  );
}

function repair(view: Trading, unit: number, at: number): Answer {
  const terms = view.state.trade.markets[at]?.repairs;
  if (!terms) return 'The market does no repairs.';
  const amount = Math.ceil(restorable(view, unit, 'hull') + restorable(view, unit, 'armor') - 1e-6);
  const { price, rate } = terms;
  return within(
    { kind: 'repair', lot: { item: '', amount, serial: 0, damage: 0 }, price, seconds: 1 / rate },
    [amount, 'There is nothing to mend.'],
    purseOf(view, unit, price),
  );
}

function collection(view: Trading, unit: number, at: number, { item: wanted, serial }: Request): Answer {
  const isWanted = ({ item }: { item: string }): boolean => (wanted ?? item) === item;
  const taking = (kind: LedgerEntry['kind'], item: string, lots: Lot[], offer?: Offer): Answer => {
    const price = offer?.price ?? 0;
    const chosen = lots.filter((lot) => !serial || lot.serial === serial);
    return within(
      { kind, lot: chosen[0], price, seconds: secondsToMove(view, unit, item), offer },
      [Math.min(amountIn(chosen), offer?.left ?? Infinity), 'There is nothing to collect.'],
      holdOf(view, unit, item),
      purseOf(view, unit, price),
    );
  };
  if (view.units.status[at] === DESTROYED)
    return firstOf(
      [
        ...new Set(
          inventoryOf(view, at)
            .filter(isWanted)
            .map(({ item }) => item),
        ),
      ],
      (item) => taking('salvage', item, lotsOf(view, at, item)),
      'There is nothing to collect.',
    );
  const { faction } = view.units;
  return firstOf(
    view.state.trade.pickups.filter(
      (each) =>
        each.at === at &&
        each.isOpen &&
        each.faction === faction[unit] &&
        each.owner === faction[at] &&
        isWanted(each),
    ),
    (pickup) => taking('pickup', pickup.item, lotsOffered(view, pickup), pickup),
    'There is nothing to collect.',
  );
}

/** Why two factions do not deal with each other, or nothing when they do. */
export function whyNoDealings(view: Trading, faction: number, other: number): string | undefined {
  if (faction === other) return 'A faction cannot trade with itself.';
  return areHostile(view, faction, other) ? 'Enemies do not trade.' : undefined;
}

export function whyNoDocking(view: Trading, unit: number, at: number): string | undefined {
  if (unit === at) return 'A unit cannot dock at itself.';
  if (!isPresent(view, at)) return 'There is nothing left to dock at.';
  return areHostile(view, view.units.faction[unit], view.units.faction[at])
    ? 'Enemies do not trade.'
    : undefined;
}

/** Why it is no use for a ship even to set out for some kind of deal, or nothing when it may be. */
export function whyNoDeal(
  view: Trading,
  unit: number,
  at: number,
  deal: Request['deal'],
): string | undefined {
  const { faction, status } = view.units;
  if (deal === 'collect' && status[at] === DESTROYED) return undefined;
  const reason = whyNoDocking(view, unit, at) ?? whyNoDealings(view, faction[unit], faction[at]);
  if (reason !== undefined || deal === 'collect') return reason;
  if (!view.state.trade.markets[at]) return 'There is no market there.';
  return isActive(view, at) ? undefined : 'The market is out of action.';
}

/** What a ship would get at a unit or a wreck, were it docked there now. */
export function quote(view: Trading, unit: number, at: number, request: Request): Answer {
  const { deal, item = '', serial } = request;
  const reason = whyNoDeal(view, unit, at, deal);
  if (reason !== undefined) return reason;
  if (deal === 'collect') return collection(view, unit, at, request);
  if (deal === 'repair') return repair(view, unit, at);
  if (deal === 'rearm') return rearming(view, unit, at, request.item);
  return (deal === 'sell' ? sale : purchase)(view, unit, at, item, serial);
}
