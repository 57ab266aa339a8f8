import type { BattleEvent } from '../../sim/events';

/**
 * One tick's events, without the changes of status that only follow from another of them. A unit that is
 * despawned has not escaped, and one that changes hands has not been repaired.
 */
export function withoutEchoes(events: readonly BattleEvent[]): readonly BattleEvent[] {
  let echoes: Set<string> | undefined;
  for (const event of events)
    if (event.type === 'despawn' || event.type === 'capture' || event.type === 'defect')
      (echoes ??= new Set()).add(`${event.unit} ${event.type === 'despawn' ? 'escaped' : 'active'}`);
  return echoes
    ? events.filter((event) => event.type !== 'status' || !echoes.has(`${event.unit} ${event.status}`))
    : events;
}
