import type { Chronicle } from '../report/chronicle/chronicle';
import { Chronicler } from '../report/chronicle/chronicler';
import { assembleBattle, type Battle } from '../sim/battle';
import { forEachTable, TABLE_NAMES, type BattleState, type Tables } from '../sim/state';
import { bytesOf, copyTable } from '../sim/table';

/** A moment of a battle, held in memory. It is much quicker to take and to restore than a save. */
export interface Snapshot {
  tick: number;
  /** How many of the recording's inputs had been obeyed. */
  inputs: number;
  tables: Tables;
  /** The state and the chronicle, as JSON. */
  text: string;
  bytes: number;
}

export function takeSnapshot({ battle, chronicle }: Chronicler, inputs: number): Snapshot {
  const tables = forEachTable((name) => copyTable(battle[name])) as Tables;
  const text = JSON.stringify([battle.state, chronicle]);
  // A character takes two bytes at most.
  const bytes = TABLE_NAMES.reduce((sum, name) => sum + bytesOf(tables[name]), 2 * text.length);
  return { tick: battle.state.tick, inputs, tables, text, bytes };
}

/** A battle of its own at that moment. It shares with another moment of it only what never changes. */
export function restoreSnapshot({ tables, text }: Snapshot, battle: Battle): Chronicler {
  const [state, chronicle] = JSON.parse(text) as [BattleState, Chronicle];
  const copies = forEachTable((name) => copyTable(tables[name])) as Tables;
  return new Chronicler(assembleBattle(battle, state, copies, battle.rules), chronicle);
}
