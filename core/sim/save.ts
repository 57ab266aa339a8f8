import * as z from 'zod';
import { SAVED_BATTLE } from '../formats/battle';
import { newestOf, openStored, readJson, sealed, type Stored } from '../formats/stored';
import { hashData } from '../math/hash';
import { assembleBattle, type Battle } from './battle';
import { COLUMNS } from './columns';
import { essenceOf } from './essence';
import { setupSchema, type Setup } from './setup';
import { createTables, forEachTable, stateSchema, TABLE_NAMES, type BattleState, type Tables } from './state';
import { essenceOfTable, saveTable, type Columns, type SavedTable } from './table';

/** Raise it when the same setup would play differently. Hashes agree within one version. */
export const RULES_VERSION = 3;

/** A column that has come since is absent. One that has gone needs a migration, so that nothing is dropped unseen. */
function tableSchema(columns: Columns): z.ZodType<SavedTable> {
  return z
    .partialRecord(z.enum(Object.keys(columns)), z.array(z.number()))
    .refine(
      (table) => new Set(Object.values(table).map((column) => column?.length)).size <= 1,
      'its columns differ in length',
    )
    .default({});
}

export const savedSchema = z.object({
  mods: z.array(z.object({ id: z.string(), version: z.string() })),
  xml: z.string().optional(),
  snapshot: z.object({
    setup: setupSchema,
    // Files call the state `ledger`.
    ledger: stateSchema,
    tables: z.object(forEachTable((name) => tableSchema(COLUMNS[name]))),
  }),
});

interface Snapshot {
  setup: Setup;
  ledger: BattleState;
  tables: Record<keyof Tables, Record<string, number[]>>;
}

/** The one routine behind both saving and hashing, so that whatever is saved is hashed. */
function snapshotOf(battle: Battle): Snapshot {
  const tables = forEachTable((name) => saveTable(battle[name]));
  return { setup: battle.setup, ledger: battle.state, tables };
}

export function hashSetup(setup: Setup): string {
  return hashData(essenceOf(setupSchema, setup));
}

function hashSnapshot({ setup, ledger, tables }: Snapshot): string {
  const used = TABLE_NAMES.map((name) => [name, essenceOfTable(COLUMNS[name], tables[name])] as const);
  return hashData({
    setup: hashSetup(setup),
    ledger: essenceOf(stateSchema, ledger),
    tables: Object.fromEntries(used.filter(([, { count }]) => count > 0)),
  });
}

export function hashBattle(battle: Battle): string {
  return hashSnapshot(snapshotOf(battle));
}

/** A saved battle as it lies inside another file. The report's chronicle is no part of the battle's hash. */
export function savedContentsOf(battle: Battle, chronicle: object): Stored & { snapshot: Snapshot } {
  const { mods, xml } = battle;
  const head = { kind: SAVED_BATTLE.kind, format: newestOf(SAVED_BATTLE), rules: RULES_VERSION };
  return { ...head, mods, xml, snapshot: snapshotOf(battle), chronicle };
}

export function saveBattle(battle: Battle, chronicle: object = {}): string {
  const contents = savedContentsOf(battle, chronicle);
  return sealed({ ...contents, hash: hashSnapshot(contents.snapshot) });
}

/** Whether a file is a saved battle and not XML, judged by its name or else by how it starts. */
export function isSavedBattle(file: string, text: string): boolean {
  return /\.battle$/i.test(file) || /^\s*\{/.test(text);
}

export function battleFrom({ mods, xml, snapshot }: z.infer<typeof savedSchema>): Battle {
  return assembleBattle({ mods, xml, setup: snapshot.setup }, snapshot.ledger, createTables(snapshot.tables));
}

/** Reads a saved battle without its chronicle, or throws a BadFile. */
export function loadBattle(text: string): Battle {
  return battleFrom(openStored(SAVED_BATTLE, readJson(SAVED_BATTLE, text), savedSchema));
}
