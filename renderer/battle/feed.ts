import type { BattleEvent } from '../../core/sim/events';
import type { Showing } from './showing';

/** A line of the feed: a unit's name, and what became of it. */
export interface News {
  /** Battle time in seconds. */
  t: number;
  unit: number;
  /** Its colour at that time. */
  color: string;
  text: string;
}

function textOf(showing: Showing, event: BattleEvent, unit: number): string | undefined {
  const name = (id: string): string => showing.nameOf(showing.numberOf(id));
  switch (event.type) {
    case 'status':
      if (event.status === 'active') return undefined;
      if (event.status === 'escaped' || event.status === 'surrendered') return `has ${event.status}`;
      return `is ${event.status}${event.by && event.status !== 'derelict' ? ` by ${name(event.by)}` : ''}`;
    case 'capture':
      return `is captured by ${name(event.by)}`;
    case 'surrender':
      return event.accepted ? undefined : 'offers to surrender, and is refused';
    case 'hostile':
      return `opens fire on ${showing.factionName(showing.rules.factionNumbers.get(event.against) ?? 0)}`;
    case 'manoeuvre':
      return event.manoeuvre === 'retreat' ? 'retreats' : undefined;
    case 'module':
      return showing.roster[unit].name ? `loses a ${event.kind}` : undefined;
    default:
      return undefined;
  }
}

/** What is worth a line. Launched craft come and go too often for it, and only named units' modules count. */
export function newsOf(showing: Showing, event: BattleEvent): News | undefined {
  if (event.type === 'hit' || !('unit' in event) || event.unit === null) return undefined;
  const unit = showing.numberOf(event.unit);
  const text = showing.frame.units.carrier[unit] < 0 && textOf(showing, event, unit);
  return text ? { t: event.t, unit, color: showing.colorOf(unit), text } : undefined;
}
