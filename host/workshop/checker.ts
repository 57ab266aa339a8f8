import { isDeepStrictEqual } from 'node:util';
import type { Entry, ModInfo } from '../../core/content/catalog';
import { readHeader } from '../../core/content/mod';
import { parseModFile, type ModFile } from '../../core/content/mod-file';
import type { Diagnostic } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { enabledMods } from '../mods/arrangement';
import { loadBattleMods, wantedBy, type LinkedForBattle, type ModChoice } from '../mods/battle-mods';
import { loadMods, loadScenario, modIn, type Loaded } from '../mods/library';
import { findMods, type Session } from '../session';
import { assertEditable } from './sources';
import { checkIdIsFree } from './taken-id';

export interface EditedFile {
  file: string;
  text: string;
}

/** How the mods stand with the workshop's edits. What is as it was in the check `since` is left out. */
export interface Check {
  serial: number;
  mods?: ModInfo[];
  active?: string[];
  /** A pair is a slice of the entries of the check `since`. */
  entries?: (Entry | [from: number, to: number])[];
  files?: string[];
  problems?: Diagnostic[];
}

function asSlices(entries: Entry[], before: Entry[]): Check['entries'] {
  const indexes = new Map(before.map((entry, i) => [entry, i]));
  const parts: NonNullable<Check['entries']> = [];
  for (const entry of entries) {
    const index = indexes.get(entry);
    const last = parts.at(-1);
    if (index === undefined) parts.push(entry);
    else if (Array.isArray(last) && last[1] === index) last[1]++;
    else parts.push([index, index + 1]);
  }
  return parts;
}

function isSame(a: readonly unknown[], b?: readonly unknown[]): boolean {
  return a.length === b?.length && a.every((each, i) => each === b[i] || isDeepStrictEqual(each, b[i]));
}

/** Links the loaded mods with unsaved text in place of some files. */
export class Checker {
  private last?: Required<Omit<Check, 'entries'>> & { entries: Entry[] };
  /** The linker passes over a file that is the same object as last time. */
  private parsed = new Map<string, ModFile>();

  /** The definitions with their histories, as the last check of a mod saw them. Each window may work on another mod. */
  readonly subjectsOf = new Map<string, Loaded['subjectOf']>();

  constructor(private readonly session: Session) {}

  /** The mod in a folder, what it requires, and the enabled mods. */
  async load(folder: string, edits: readonly EditedFile[] = []): Promise<Loaded & { id: string }> {
    const { id, choice, load } = await this.choose(folder, edits);
    return { ...(await load(wantedBy(choice))), id };
  }

  /** Those of them that a test is played with. */
  async loadForTest(folder: string, edits: readonly EditedFile[]): Promise<LinkedForBattle> {
    const { choice, load } = await this.choose(folder, edits);
    return loadBattleMods(choice, load);
  }

  private async choose(
    folder: string,
    edits: readonly EditedFile[],
  ): Promise<{ id: string; choice: ModChoice; load: (wanted: string[]) => Promise<Loaded> }> {
    const { session } = this;
    assertEditable(session, folder);
    const installed = await findMods(session);
    // Another mod may have taken its id.
    const found = modIn(installed, folder) ? installed : await findMods(session, folder);
    const headers = found.map((header) => {
      const edit = edits.find(({ file }) => file === header.modSource?.manifest);
      if (!edit) return header;
      // The mod takes a new id only once that is saved.
      const { id } = header.manifest;
      const edited = readHeader(header.folder, parseXml(edit.file, edit.text), id);
      return { ...header, document: undefined, ...edited, manifest: { ...edited.manifest, id } };
    });
    const id = modIn(headers, folder) as string;
    const choice = { fielded: [id], enabled: enabledMods(session.places, headers) };

    const parsed = new Map(
      edits.map(({ file, text }) => {
        const known = this.parsed.get(file);
        return [file, known?.text === text ? known : parseModFile(file, text)];
      }),
    );
    this.parsed = parsed;
    return { id, choice, load: (wanted) => loadMods(session.reader, headers, wanted, [], parsed) };
  }

  /** Of the scenarios, only the `open` one is checked against the definitions. */
  async check(folder: string, edits: readonly EditedFile[], since: number, open?: string): Promise<Check> {
    const { mods, catalog, diagnostics, subjectOf, id } = await this.load(folder, edits);
    this.subjectsOf.set(id, subjectOf);
    const files: string[] = [];
    const own = mods.find(({ manifest }) => manifest.id === id);
    const taken = own ? await checkIdIsFree(this.session, folder, own.document) : [];
    let problems = taken.length > 0 ? [...taken, ...diagnostics] : diagnostics;
    for (const { manifest, modSource, files: sources } of mods) {
      if (modSource) files.push(modSource.manifest);
      for (const { file, scenario } of sources) {
        files.push(file);
        if (!scenario || file !== open) continue;
        const linked = { catalog, diagnostics: [], mods: [], subjectOf: () => undefined };
        const loaded = await loadScenario(scenario, manifest.id, [], () => Promise.resolve(linked));
        problems = [...problems, ...loaded.diagnostics];
      }
    }
    const before = this.last?.serial === since ? this.last : undefined;
    const serial = (this.last?.serial ?? 0) + 1;
    this.last = { ...catalog, serial, files, problems };
    const ifChanged = <Item>(now: Item[], then?: Item[]): Item[] | undefined =>
      isSame(now, then) ? undefined : now;
    const { entries } = catalog;
    const areEntriesSame =
      entries.length === before?.entries.length && entries.every((each, i) => each === before.entries[i]);
    return {
      serial,
      mods: ifChanged(catalog.mods, before?.mods),
      active: ifChanged(catalog.active, before?.active),
      entries: areEntriesSame ? undefined : asSlices(entries, before?.entries ?? []),
      files: ifChanged(files, before?.files),
      problems: ifChanged(problems, before?.problems),
    };
  }
}
