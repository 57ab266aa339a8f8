import * as z from 'zod';
import { objectiveText } from '../scenario/elements/logic';
import type { Names } from '../scenario/names';
import type { Battle } from '../sim/battle';
import { ticksIn } from '../sim/clock';
import type { BattleEvent } from '../sim/events';
import { nameOfUnit } from '../sim/unit-name';

/** Something on the timeline. Those of one kind and faction that come close together share a mark. */
export const markSchema = z.object({
  tick: z.number().int(),
  kind: z.enum(['kill', 'trigger', 'objective']),
  /** Whose unit was lost, or -1. */
  faction: z.number().int(),
  /** What the first of them was. */
  text: z.string(),
  count: z.number().int(),
});

export type Mark = z.infer<typeof markSchema>;

const CLOSE = ticksIn(2);

function markOf(
  battle: Battle,
  event: BattleEvent,
  names: Names,
  unitOf: (id: string) => number,
): Omit<Mark, 'tick' | 'count'> | undefined {
  const { rules, units, state } = battle;
  if (event.type === 'trigger')
    return { kind: 'trigger', faction: -1, text: `${names('trigger', event.id)} fires` };
  if (event.type === 'objective' && (event.state === 'complete' || event.state === 'failed')) {
    const { value } = rules.plan.objectives[rules.plan.numbers.objective.get(event.id) ?? 0];
    return { kind: 'objective', faction: -1, text: `${objectiveText(value, names)}: ${event.state}` };
  }
  if (event.type !== 'status' || event.status === 'active' || event.status === 'escaped') return undefined;
  const unit = unitOf(event.unit);
  // Launched craft come and go too often.
  if (units.carrier[unit] >= 0) return undefined;
  return {
    kind: 'kill',
    faction: units.faction[unit],
    text: `${nameOfUnit(battle, state.roster, unit)} ${event.status}`,
  };
}

/** Adds the marks for the tick that has just been played. */
export function addMarks(
  marks: Mark[],
  battle: Battle,
  events: readonly BattleEvent[],
  names: Names,
  unitOf: (id: string) => number,
): void {
  const { tick } = battle.state;
  for (const event of events) {
    const mark = markOf(battle, event, names, unitOf);
    if (!mark) continue;
    let kin: Mark | undefined;
    for (let i = marks.length - 1; i >= 0 && marks[i].tick > tick - CLOSE; i--)
      if (marks[i].kind === mark.kind && marks[i].faction === mark.faction) kin = marks[i];
    if (kin) kin.count++;
    else marks.push({ ...mark, tick, count: 1 });
  }
}
