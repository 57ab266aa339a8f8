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

/** All that a file of any format is sure to have. */
const envelopeSchema = z.looseObject({ kind: z.literal(KIND), format: z.number() });

const snapshotSchema = z.object({
  setup: setupSchema,
  ledger: ledgerSchema,
  tables: z.object(forEachTable((name) => tableSchema(COLUMNS[name]))),
});

const contentsSchema = z.object({
  mods: z.array(z.object({ id: z.string(), version: z.string() })),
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
export function saveBattle(battle: Battle, chronicle: object = {}): string {
  const snapshot = snapshotOf(battle);
  const head = {
    kind: KIND,
    format: BATTLE_FORMAT,
    rules: RULES_VERSION,
    hash: hashData(snapshot),
    chronicleHash: hashData(chronicle),
    mods: battle.mods,
  };
  return `${JSON.stringify({ ...head, snapshot, chronicle })}\n`;
}

/** Whether a file is a saved battle and not XML, judged by its name or else by how it starts. */
export function isSavedBattle(file: string, text: string): boolean {
  return /\.battle$/i.test(file) || /^\s*\{/.test(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadSave('this is not a whole saved battle: it is cut short, or is another kind of file');
  }
}

/** Reads a saved battle and the chronicle beside it, or throws a BadSave. */
export function loadSave(text: string): { battle: Battle; chronicle: unknown } {
  const envelope = envelopeSchema.safeParse(parseJson(text));
  if (!envelope.success) throw new BadSave('this is not a saved battle');
  const { format, hash, snapshot, chronicle = null, chronicleHash } = envelope.data;
  if (format > BATTLE_FORMAT) {
    throw new BadSave(
      `this battle is in format ${format}, and this Sandtable reads up to format ${BATTLE_FORMAT}; update it`,
    );
  }
  const parsed = contentsSchema.safeParse(envelope.data);
  if (!parsed.success || hashData(snapshot) !== hash || hashData(chronicle) !== chronicleHash) {
    throw new BadSave('this saved battle is damaged: its contents do not match its hash');
  }
  const { setup, ledger, tables } = parsed.data.snapshot;
  return { battle: assembleBattle(setup, parsed.data.mods, ledger, createTables(tables)), chronicle };
}

export function loadBattle(text: string): Battle {
  return loadSave(text).battle;
}
