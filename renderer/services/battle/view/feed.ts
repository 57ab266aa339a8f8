import { listed, plain, several } from '../../../../core/report/document';
import { describeCredits } from '../../../../core/scenario/credits';
import { TICK } from '../../../../core/sim/clock';
import { INK } from '../../../canvas/colors';
import type { BattleView } from './battle-view';
import { chainsIn } from './chains';
import type { EventOfType, EventTable } from './event-table';
import { namesIn } from './trading';

/** A line of the feed: the name of a unit, a faction or a mission, and what became of it. */
export interface FeedLine {
  /** Battle time in seconds. */
  t: number;
  unit?: number;
  name: string;
  /** Its colour at that time. */
  color: string;
  text: string;
  /** A line takes the place of an earlier one with the same topic. */
  topic?: string;
}

const ROUT_VERBS = { routed: 'breaks and runs', rallied: 'rallies', conceded: 'gives up the fight' };
const TRADE_VERBS = { sale: 'sells', purchase: 'buys', pickup: 'collects' };

/** A line about an event's unit, if `textOf` has words for it. Hidden units get none, and launched craft come and go too often. */
function ofUnit<Event extends { t: number; unit: string }>(
  textOf: (view: BattleView, event: Event, unit: number) => string | false,
  topicOf?: (event: Event) => string,
): (view: BattleView, event: Event) => FeedLine | undefined {
  return (view, event) => {
    const unit = view.numberOf(event.unit);
    const text = view.frame.units.carrier[unit] < 0 && !view.hidden.has(unit) && textOf(view, event, unit);
    if (!text) return undefined;
    return {
      t: event.t,
      unit,
      name: view.nameOf(unit),
      color: view.colorOf(unit),
      text,
      topic: topicOf?.(event),
    };
  };
}

function ofFaction(view: BattleView, t: number, id: string, text: string): FeedLine {
  return {
    t,
    text,
    name: view.names('faction', id),
    color: view.colors[view.rules.factionNumbers.get(id) ?? 0],
  };
}

function statusText(view: BattleView, { status, by }: EventOfType<'status'>): string {
  if (status === 'active') return 'is back in action';
  if (status === 'escaped' || status === 'surrendered') return `has ${status}`;
  return `is ${status}${by && status !== 'derelict' ? ` by ${view.nameOf(view.numberOf(by))}` : ''}`;
}

/** A boarding that is won is told as a capture. */
function boardingText(view: BattleView, event: EventOfType<'boarding'>): string | false {
  const by = view.nameOf(view.numberOf(event.by));
  if (event.state === 'begun')
    return `is boarded by ${by}${event.defenders > 0 ? `, ${event.boarders} against ${event.defenders}` : ''}`;
  if (event.state === 'repelled') return `throws back the boarders of ${by}, who lose ${event.boardersLost}`;
  return event.state === 'broken-off' && `is left by the boarders of ${by}`;
}

/** The ships that a chain of death blasts destroys share one line, which goes by the first. */
function statusLine(view: BattleView, event: EventOfType<'status'>): FeedLine | undefined {
  const [first, ...rest] = chainsIn(view.frame.events).get(event.unit) ?? [];
  if (event.status !== 'destroyed' || !rest.includes(event.unit)) return ofUnit(statusText)(view, event);
  const unit = view.numberOf(first);
  const names = listed(
    rest.map((id) => view.nameOf(view.numberOf(id))),
    3,
  );
  const text = `sets off a chain of ${rest.length + 1} death blasts: ${plain(names)}`;
  return {
    t: event.t,
    unit,
    name: view.nameOf(unit),
    color: view.colorOf(unit),
    text,
    topic: `chain of ${first}`,
  };
}

const isPlayers = ({ frame, rules }: BattleView, unit: number): boolean =>
  frame.units.faction[unit] === rules.player;

const goods = (view: BattleView, { amount, item }: { amount: number; item: string }): string =>
  `${amount} ${namesIn(view)('item', item)}`;

/** The feed's line for each event. Only named units' modules count, and only the player's dockings and refusals. */
export const FEED_LINES = {
  status: statusLine,
  boarding: ofUnit(boardingText),
  capture: ofUnit((view, { by }) => `is captured by ${view.nameOf(view.numberOf(by))}`),
  defect: ofUnit((view, { to }) => `goes over to ${view.names('faction', to)}`),
  despawn: ofUnit(() => 'warps out'),
  surrender: ofUnit((_, { accepted }) => !accepted && 'offers to surrender, and is refused'),
  hostile: ofUnit(
    (view, { against }) => `opens fire on ${view.factionName(view.rules.factionNumbers.get(against) ?? 0)}`,
  ),
  // On the first tick, a ship has yet to get the orders that triggers give at the start.
  manoeuvre: ofUnit((_, { manoeuvre, t }) => manoeuvre === 'retreat' && t > TICK && 'retreats'),
  casualties: ofUnit(
    (view, { left }, unit) => `has lost ${(view.hullOf(unit).deck?.people ?? 0) - left} of its crew`,
    ({ unit }) => `crew of ${unit}`,
  ),
  module: ofUnit((view, { kind }, unit) => !!view.roster[unit].name && `loses a ${kind}`),
  dock: ofUnit((view, { at }, unit) => isPlayers(view, unit) && `docks at ${namesIn(view)('unit', at)}`),
  refusal: ofUnit((view, { reason }, unit) => isPlayers(view, unit) && `is refused: ${reason}`),
  trade: ofUnit(
    (view, event) =>
      `${TRADE_VERBS[event.kind]} ${goods(view, event)}${event.total > 0 ? ` for ${describeCredits(event.total)}` : ''}`,
  ),
  repair: ofUnit((_, { total }) => `is repaired for ${describeCredits(total)}`),
  pickup: ofUnit(
    (view, event) =>
      `offers ${view.names('faction', event.faction)} ${goods(view, event)}${event.price > 0 ? ` at ${describeCredits(event.price)}` : ', free'}`,
  ),
  crate: ofUnit(() => 'leaves a crate'),
  salvage: ofUnit((view, event) => `salvages ${goods(view, event)}`),
  pay: (view, { t, faction, amount, from }) =>
    ofFaction(
      view,
      t,
      faction,
      `receives ${several(amount, 'credit')}${from ? ` from ${view.names('faction', from)}` : ''}`,
    ),
  rout: (view, { t, faction, state }) => ofFaction(view, t, faction, ROUT_VERBS[state]),
  relation: (view, { t, between, stance }) =>
    ofFaction(
      view,
      t,
      between[0],
      `is at ${stance === 'hostile' ? 'war' : 'peace'} with ${view.names('faction', between[1])}`,
    ),
  mission: (view, { t, id, state }) => ({
    t,
    name: view.names('mission', id),
    color: INK.gold,
    text: state === 'running' ? 'begins' : 'is over',
  }),
} satisfies EventTable<FeedLine | undefined>;
