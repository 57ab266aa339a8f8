import type { BattleEvent } from '../../../../core/sim/events';

/**
 * How many events of each type one frame brings to the window: only so many can be told apart.
 * A type with 0 stays in the worker. `view/reactions.ts` must handle each of the others.
 */
const MOST = {
  hit: 120,
  damage: 30,
  intercept: 30,
  blast: 60,
  split: 30,
  mine: 30,
  module: 30,
  casualties: 30,
  status: 100,
  manoeuvre: 20,
  surrender: 10,
  boarding: 20,
  capture: 20,
  hostile: 10,
  launch: 30,
  recover: 30,
  spawn: 100,
  ability: 30,
  cloak: 30,
  despawn: 100,
  defect: 20,
  relation: 10,
  rout: 10,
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
  // What lasts is drawn from the tables.
  target: 0,
  fire: 0,
  undock: 0,
  perk: 0,
  // The frame tells of these as its halts and its summary.
  trigger: 0,
  end: 0,
} as const satisfies Record<BattleEvent['type'], number>;

export type ShownEventType = {
  [Type in keyof typeof MOST]: (typeof MOST)[Type] extends 0 ? never : Type;
}[keyof typeof MOST];

/** Death blasts have room of their own, so that flak cannot crowd them out. */
const MOST_DEATH_BLASTS = 200;

/** The newest events of each type that the window shows, in their order. */
export function shownEvents(events: readonly BattleEvent[]): BattleEvent[] {
  const room: Record<BattleEvent['type'] | 'death', number> = { ...MOST, death: MOST_DEATH_BLASTS };
  const shown: BattleEvent[] = [];
  for (let i = events.length - 1; i >= 0; i--) {
    const event = events[i];
    const kind = event.type === 'blast' && event.chain ? 'death' : event.type;
    if (!room[kind]) continue;
    room[kind]--;
    shown.push(event);
  }
  return shown.reverse();
}
