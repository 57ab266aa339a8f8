/**
 * The workshop's one document is the open file's text. Every pane changes it through `dispatch`, so
 * all share one history. `editing.ts` has the edits of a definition, and `saving.ts` has `saveAll`.
 */
import { history, isolateHistory, redo as redoStep, undo as undoStep } from '@codemirror/commands';
import {
  Compartment,
  EditorState,
  Transaction,
  type StateCommand,
  type Text,
  type TransactionSpec,
} from '@codemirror/state';
import { create } from 'zustand';
import { differingSpan } from '../../../core/content/authoring/span';
import { writtenAt, type Written } from '../../../core/content/authoring/written';
import { definitionOf, type Catalog, type ModInfo } from '../../../core/content/catalog';
import type { Definition } from '../../../core/content/definitions/kinds';
import { memoize } from '../../../core/memoize';
import type { Diagnostic } from '../../../core/xml/diagnostic';
import { parseXml } from '../../../core/xml/parse';
import type { XmlDocument } from '../../../core/xml/tree';
import type { Source } from '../../../host/workshop/sources';
import { api, bodyOf } from '../../services/api';
import { modHolding } from '../../services/files/paths';
import { reloadHistory } from './saving/reloads';

/** A file that has been opened. Its text has plain line feeds, whatever the file has. */
export interface Sheet {
  state: EditorState;
  /** The file as it was last read or written. */
  saved: Source;
  /** The latest reload whose change is in `saved`. A text that lacks it is written only if the user says so. */
  savedReload: number;
  /** Why its edits are not on disk. With `isConflict`, they would overwrite another program's change. */
  trouble?: { text: string; isConflict: boolean };
}

export interface CurrentDefinition extends Written {
  /** Merged with its parents and patches. Absent while it has an error, and for an abstract one. */
  value?: Definition;
}

export interface WorkshopState {
  /** The user's own mod, which is being worked on. */
  mod?: ModInfo;
  /** The open file, which may be another mod's. */
  file?: string;
  state: EditorState;
  /** What led to `state`. Absent when a file has just been opened. */
  transaction?: Transaction;
  isReadOnly: boolean;
  /** The open file when it was last well-formed, which is now if `isWellFormed`. */
  document?: XmlDocument;
  isWellFormed: boolean;
  /** The one at the cursor. */
  definition?: CurrentDefinition;
  /** Includes what is not saved yet. */
  catalog: Catalog;
  /** Those of the open file. */
  diagnostics: Diagnostic[];
  /** The text that `diagnostics` and `catalog` are about. It lags a moment behind `state.doc`. */
  checked?: EditorState['doc'];
  /** Those of all loaded mods. */
  problems: Diagnostic[];
  /** The XML files of all loaded mods. */
  files: string[];
  sheets: ReadonlyMap<string, Sheet>;
  view: 'file' | 'table';
}

/** Empty in a file that has just been read. The text pane puts its extensions here. */
export const textExtensions = new Compartment();

export const useWorkshop = create<WorkshopState>(() => ({
  state: EditorState.create(),
  isReadOnly: true,
  isWellFormed: false,
  catalog: { mods: [], active: [], entries: [] },
  diagnostics: [],
  problems: [],
  files: [],
  sheets: new Map(),
  view: 'file',
}));

function definitionIn({
  document,
  isWellFormed,
  state,
  catalog,
  definition: old,
}: WorkshopState): CurrentDefinition | undefined {
  const mod = document && modHolding(catalog.mods, document.file)?.manifest.id;
  if (!mod) return undefined;
  const written = isWellFormed ? writtenAt(document, state.selection.main.head, catalog, mod) : old;
  if (!written) return undefined;
  const value = definitionOf(catalog, written.space, written.key);
  const isSame = old?.element === written.element && old.key === written.key && old.value === value;
  return isSame ? old : { ...written, value };
}

/** Changes the store, and with it all that follows from the open file, its text and the catalog. */
export function update(change: Partial<WorkshopState>): void {
  const before = useWorkshop.getState();
  const next = { ...before, ...change };
  const { file } = next;
  const sheet = next.sheets.get(file ?? '');
  next.state = sheet?.state ?? EditorState.create();
  next.isReadOnly = !sheet || next.state.readOnly;
  if (file !== before.file)
    Object.assign(next, { document: undefined, transaction: undefined, checked: undefined });
  if (file && (file !== before.file || next.state.doc !== before.state.doc)) {
    const { document } = parseXml(file, next.state.doc.toString());
    next.isWellFormed = document !== undefined;
    next.document = document ?? next.document;
  }
  if (file !== before.file || next.problems !== before.problems)
    next.diagnostics = next.problems.filter((problem) => problem.file === file);
  useWorkshop.setState({ ...next, definition: definitionIn(next) });
}

export function changeSheet(file: string, change: Partial<Sheet>, transaction?: Transaction): void {
  const { sheets, file: open } = useWorkshop.getState();
  const sheet = sheets.get(file);
  if (!sheet) return;
  update({
    sheets: new Map(sheets).set(file, { ...sheet, ...change }),
    ...(transaction && file === open && { transaction }),
  });
}

/** It is asked for every opened file at each change of the store, and few of them have changed. */
const textOf = memoize((doc: Text) => doc.toString());

export function hasUnsavedEdits({ state, saved }: Sheet): boolean {
  return state.doc.length !== saved.text.length || textOf(state.doc) !== saved.text;
}

/** Changes a file that has been opened, by default the open one. A read-only file takes no edits. */
export function dispatch(spec: TransactionSpec | Transaction, file = useWorkshop.getState().file): void {
  const state = useWorkshop.getState().sheets.get(file ?? '')?.state;
  if (!file || !state) return;
  const transaction = spec instanceof Transaction ? spec : state.update(spec);
  if (transaction.docChanged && state.readOnly) return;
  changeSheet(file, { state: transaction.state }, transaction);
}

/** Replaces only the span that differs, as one step to undo. `label` becomes the step's user event. */
export function replaceText(next: string, label = 'edit', file = useWorkshop.getState().file): void {
  const old = useWorkshop
    .getState()
    .sheets.get(file ?? '')
    ?.state.doc.toString();
  if (old === undefined || old === next) return;
  dispatch(
    { changes: differingSpan(old, next), userEvent: label, annotations: isolateHistory.of('full') },
    file,
  );
}

/** Whether undo and redo apply. Behind the table they would change a file that nobody sees. */
export function hasHistory({ isReadOnly, view }: WorkshopState): boolean {
  return !isReadOnly && view === 'file';
}

function step(command: StateCommand): void {
  const now = useWorkshop.getState();
  if (hasHistory(now)) command({ state: now.state, dispatch });
}

export function undoInFile(): void {
  step(undoStep);
}

export function redoInFile(): void {
  step(redoStep);
}

export function modFolder(): string {
  return useWorkshop.getState().mod?.folder ?? '';
}

export function fetchSource(file: string): Promise<Source> {
  return bodyOf(api.workshop.file.$get({ query: { mod: modFolder(), file } }));
}

/** Reads a file, unless it has been opened before. */
export async function sheetOf(file: string): Promise<Sheet> {
  const known = (): Sheet | undefined => useWorkshop.getState().sheets.get(file);
  const saved = known()?.saved ?? (await fetchSource(file));
  const extensions = [
    history(),
    reloadHistory,
    EditorState.readOnly.of(saved.isReadOnly),
    textExtensions.of([]),
  ];
  const sheet = known() ?? {
    saved,
    savedReload: 0,
    state: EditorState.create({ doc: saved.text, extensions }),
  };
  update({ sheets: new Map(useWorkshop.getState().sheets).set(file, sheet) });
  return sheet;
}

/** Edits any file of the user's mod without showing it, as one step in that file's history. */
export async function editFile(
  file: string,
  change: (text: string) => string,
  label?: string,
): Promise<void> {
  const { state } = await sheetOf(file);
  replaceText(change(state.doc.toString()), label, file);
}

let lastWanted: string | undefined;

/** Whether a file is shown, and no other is on its way. */
export function staysOpen(file: string): boolean {
  const { file: open, view } = useWorkshop.getState();
  return file === open && file === lastWanted && view === 'file';
}

/** Shows a file, with the cursor at an offset or at a line and column, or else where it was. */
export async function openAt(file: string, at?: number | { line: number; column: number }): Promise<void> {
  lastWanted = file;
  const { doc } = (await sheetOf(file)).state;
  if (lastWanted !== file) return;
  update({ file, view: 'file' });
  if (at === undefined) return;
  const offset = typeof at === 'number' ? at : doc.line(Math.min(at.line, doc.lines)).from + at.column - 1;
  dispatch({ selection: { anchor: Math.min(offset, doc.length) }, scrollIntoView: true });
}
