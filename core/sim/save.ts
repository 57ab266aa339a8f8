import * as z from 'zod';
import { hashData } from '../math/hash';
import { assembleBattle, type Battle } from './battle';
import { setupSchema } from './setup';
import { COLUMNS } from './columns';
import { createTables, forEachTable, ledgerSchema } from './state';
import { saveTable, type Columns, type SavedTable } from './table';

const KIND = 'sandtable-battle';
/** The layout of a saved battle. Raise it, with a migration, when a saved field changes. */
export const BATTLE_FORMAT = 1;
/** Raise it when the same setup would play differently. Hashes agree within one version. */
export const RULES_VERSION = 1;

/** Why a saved battle cannot be resumed, in words for the user. */
export class BadSave extends Error {}

function tableSchema(columns: Columns): z.ZodType<SavedTable> {
  return z.object(Object.fromEntries(Object.keys(columns).map((name) => [name, z.array(z.number())])));
}

const snapshotSchema = z.object({
  setup: setupSchema,
  ledger: ledgerSchema,
  tables: z.object(forEachTable((name) => tableSchema(COLUMNS[name]))),
});

const contentsSchema = z.object({
  mods: z.array(z.object({ id: z.string(), version: z.string() })),
  xml: z.string().optional(),
  snapshot: snapshotSchema,
});

type Snapshot = z.infer<typeof snapshotSchema>;

/** The one routine behind both saving and hashing, so that whatever is saved is hashed. */
function snapshotOf(battle: Battle): Snapshot {
  const tables = forEachTable((name) => saveTable(battle[name]));
  return { setup: battle.setup, ledger: battle.ledger, tables };
}

export function hashBattle(battle: Battle): string {
  return hashData(snapshotOf(battle));
}

/** The report's chronicle lies beside the snapshot. It has a hash of its own, and is no part of the battle's. */
export function saveData(battle: Battle, chronicle: object): object {
  const snapshot = snapshotOf(battle);
  const head = {
    kind: KIND,
    format: BATTLE_FORMAT,
    rules: RULES_VERSION,
    hash: hashData(snapshot),
    chronicleHash: hashData(chronicle),
    mods: battle.mods,
    xml: battle.xml,
  };
  return { ...head, snapshot, chronicle };
}

export function saveBattle(battle: Battle, chronicle: object = {}): string {
  return `${JSON.stringify(saveData(battle, chronicle))}\n`;
}

/** Whether a file is a saved battle and not XML, judged by its name or else by how it starts. */
export function isSavedBattle(file: string, text: string): boolean {
  return /\.battle$/i.test(file) || /^\s*\{/.test(text);
}

/** Checks all that a file of any format is sure to have. It is given as text, or as the data in that. Throws a BadSave. */
export function openEnvelope(
  saved: unknown,
  kind: string,
  noun: string,
  newest: number,
): Record<string, unknown> {
  let data = saved;
  try {
    if (typeof saved === 'string') data = JSON.parse(saved);
  } catch {
    throw new BadSave(`this is not a whole ${noun}: it is cut short, or is another kind of file`);
  }
  const envelope = z.looseObject({ kind: z.literal(kind), format: z.number() }).safeParse(data);
  if (!envelope.success) throw new BadSave(`this is not a ${noun}`);
  const { format } = envelope.data;
  if (format > newest)
    throw new BadSave(
      `this ${noun} is in format ${format}, and this Sandtable reads up to format ${newest}; update it`,
    );
  return envelope.data;
}

/** Reads a saved battle and the chronicle beside it, or throws a BadSave. */
export function loadSave(saved: unknown): { battle: Battle; chronicle: unknown } {
  const envelope = openEnvelope(saved, KIND, 'saved battle', BATTLE_FORMAT);
  const { hash, snapshot, chronicle = null, chronicleHash } = envelope;
  const parsed = contentsSchema.safeParse(envelope);
  if (!parsed.success || hashData(snapshot) !== hash || hashData(chronicle) !== chronicleHash) {
    throw new BadSave('this saved battle is damaged: its contents do not match its hash');
  }
  const { setup, ledger, tables } = parsed.data.snapshot;
  return { battle: assembleBattle({ ...parsed.data, setup }, ledger, createTables(tables)), chronicle };
}

export function loadBattle(text: string): Battle {
  return loadSave(text).battle;
}
