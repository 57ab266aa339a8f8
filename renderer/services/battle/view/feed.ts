import { several } from '../../../../core/report/document';
import { TICK } from '../../../../core/sim/clock';
import type { BattleEvent } from '../../../../core/sim/events';
import { INK } from '../../../canvas/colors';
import { tradeNews } from './trade-news';
import type { BattleView } from './battle-view';

/** A line of the feed: the name of a unit, a faction or a mission, and what became of it. */
export interface News {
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

function textOf(battleView: BattleView, event: BattleEvent, unit: number): string | undefined {
  const name = (id: string): string => battleView.nameOf(battleView.numberOf(id));
  switch (event.type) {
    case 'status':
      if (event.status === 'active') return 'is back in action';
      if (event.status === 'escaped' || event.status === 'surrendered') return `has ${event.status}`;
      return `is ${event.status}${event.by && event.status !== 'derelict' ? ` by ${name(event.by)}` : ''}`;
    case 'capture':
      return `is captured by ${name(event.by)}`;
    case 'defect':
      return `goes over to ${battleView.names('faction', event.to)}`;
    case 'despawn':
      return 'warps out';
    case 'surrender':
      return event.accepted ? undefined : 'offers to surrender, and is refused';
    case 'hostile':
      return `opens fire on ${battleView.factionName(battleView.rules.factionNumbers.get(event.against) ?? 0)}`;
    case 'manoeuvre':
      // On the first tick, a ship has yet to get the orders that triggers give at the start.
      return event.manoeuvre === 'retreat' && event.t > TICK ? 'retreats' : undefined;
    case 'casualties':
      return `has lost ${(battleView.hullOf(unit).deck?.people ?? 0) - event.left} of its crew`;
    case 'module':
      return battleView.roster[unit].name ? `loses a ${event.kind}` : undefined;
    default:
      return tradeNews(battleView, event, unit);
  }
}

/** What is worth a line. Launched craft come and go too often for it, and only named units' modules count. */
export function newsOf(battleView: BattleView, event: BattleEvent): News | undefined {
  const { t } = event;
  const ofFaction = (id: string, text: string): News => ({
    t,
    text,
    name: battleView.names('faction', id),
    color: battleView.colors[battleView.rules.factionNumbers.get(id) ?? 0],
  });
  if (event.type === 'pay')
    return ofFaction(
      event.faction,
      `receives ${several(event.amount, 'credit')}${event.from ? ` from ${battleView.names('faction', event.from)}` : ''}`,
    );
  if (event.type === 'relation')
    return ofFaction(
      event.between[0],
      `is at ${event.stance === 'hostile' ? 'war' : 'peace'} with ${battleView.names('faction', event.between[1])}`,
    );
  if (event.type === 'mission')
    return {
      t,
      name: battleView.names('mission', event.id),
      color: INK.gold,
      text: event.state === 'running' ? 'begins' : 'is over',
    };
  if (event.type === 'hit' || !('unit' in event) || event.unit === null) return undefined;
  const unit = battleView.numberOf(event.unit);
  const text = battleView.frame.units.carrier[unit] < 0 && textOf(battleView, event, unit);
  const topic = event.type === 'casualties' ? `crew of ${event.unit}` : undefined;
  return text
    ? { t, unit, name: battleView.nameOf(unit), color: battleView.colorOf(unit), text, topic }
    : undefined;
}
