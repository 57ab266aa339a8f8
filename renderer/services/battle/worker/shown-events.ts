import type { BattleEvent } from '../../../../core/sim/events';

/**
 * How many events of each type one frame brings to the window: only so many can be told apart.
 * What lasts, such as shots, aims and statuses, is drawn from the tables.
 */
const MOST: Partial<Record<BattleEvent['type'], number>> = {
  hit: 120,
  damage: 30,
  intercept: 30,
  module: 30,
  casualties: 30,
  status: 100,
  manoeuvre: 20,
  surrender: 10,
  capture: 20,
  hostile: 10,
  launch: 30,
  recover: 30,
  spawn: 100,
  ability: 30,
  despawn: 100,
  defect: 20,
  relation: 10,
  pay: 10,
  dock: 10,
  trade: 10,
  repair: 10,
  refusal: 10,
  pickup: 10,
  crate: 10,
  salvage: 10,
  mission: 10,
  objective: 10,
  message: 10,
};

/** The newest events of each type that the window shows, in their order. */
export function shownEvents(events: readonly BattleEvent[]): BattleEvent[] {
  const room = { ...MOST };
  const shown: BattleEvent[] = [];
  for (let i = events.length - 1; i >= 0; i--) {
    const left = room[events[i].type];
    if (!left) continue;
    room[events[i].type] = left - 1;
    shown.push(events[i]);
  }
  return shown.reverse();
}
