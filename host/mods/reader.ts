import { basename } from 'node:path';
import { ASSET_EXTENSION, slug } from '../../core/content/fields/values';
import { assetsAmong, readHeader, type Mod, type ModHeader } from '../../core/content/mod';
import type { ModFile } from '../../core/content/mod-file';
import { takingTurns } from '../../core/turns';
import { fileError, type Diagnostic } from '../../core/xml/diagnostic';
import type { Parsed } from '../../core/xml/parse';
import { XML_EXTENSION } from '../folders';
import { decode, readBytes, stampOf } from '../text-files';
import { leftOut, NEARLY_XML } from './left-out';
import { readXml } from './parse-file';
import { parseAll, type Job, type ParseProgress } from './parse-pool';
import { faultOf, folderSource, isZip, modsAt, zipAround, type ModSource } from './mod-source';
import type { Watcher } from './watcher';
import { zipSource } from './zip';

export interface FoundMod extends ModHeader {
  /** Its folder or its zip. */
  location: string;
  /** Absent for a zip that cannot be opened. */
  modSource?: ModSource;
}

/** What is known of one mod's files. */
interface Contents {
  modSource?: ModSource;
  files: Map<string, { stamp: string; parsed?: ModFile }>;
  assets: Map<string, string>;
  faults: Diagnostic[];
}

const MOD_FILE = new RegExp(`${XML_EXTENSION.source}|${ASSET_EXTENSION.source}|${NEARLY_XML.source}`, 'i');

export interface ReaderOptions {
  /** Without it, all parsing is done on this thread. */
  parseWorker?: string;
  /** With it, a file that is not heard to change is not looked at again. */
  watcher?: Watcher;
  onProgress?: (progress: ParseProgress) => void;
}

/** Reads mods from folders and zips, and keeps each parsed file until it changes. */
export class ModReader {
  private readonly zips = new Map<string, { stamp: string; modSource: Promise<ModSource> }>();
  private readonly contents = new Map<string, Contents>();
  private readonly inTurn = takingTurns();

  constructor(private readonly options: ReaderOptions = {}) {}

  private async modSourceAt(location: string): Promise<ModSource> {
    if (!isZip(location)) return folderSource(location);
    const stamp = stampOf(location);
    let known = this.zips.get(location);
    if (known?.stamp !== stamp)
      this.zips.set(location, (known = { stamp, modSource: zipSource(location, readBytes(location)) }));
    return known.modSource;
  }

  /** Reads a file, which may lie in a zipped mod. */
  async readBytes(file: string): Promise<Buffer> {
    const zip = zipAround(file);
    return zip ? (await this.modSourceAt(zip)).read(file) : readBytes(file);
  }

  async readText(file: string): Promise<string> {
    return decode(await this.readBytes(file));
  }

  async headerAt(location: string): Promise<FoundMod> {
    let modSource: ModSource | undefined;
    let parsed: Parsed;
    try {
      modSource = await this.modSourceAt(location);
      parsed = readXml(modSource.manifest, modSource.read);
    } catch (cause) {
      parsed = { fault: faultOf(location, cause) };
    }
    const fallbackId = slug(basename(location).replace(/\.zip$/i, '')) || 'mod';
    return { ...readHeader(modSource?.folder ?? location, parsed, fallbackId), location, modSource };
  }

  /**
   * The mods that can be found. A root is a mod or a folder of mods, or several of those that rank
   * alike. A mod in a later root hides one with the same id in an earlier root.
   */
  async headers(roots: readonly (string | readonly string[])[]): Promise<FoundMod[]> {
    const byId = new Map<string, FoundMod>();
    for (const root of roots) {
      const inRoot = new Map<string, FoundMod>();
      for (const path of [root].flat()) this.options.watcher?.addRoot(path);
      for (const location of new Set([root].flat().flatMap(modsAt))) {
        const header = await this.headerAt(location);
        const { manifest } = header;
        // An id that was only guessed from the folder's name hides nothing.
        const isTaken = (): boolean =>
          ((inRoot.get(manifest.id) ?? byId.get(manifest.id))?.location ?? location) !== location;
        while (!header.document && isTaken()) manifest.id += '-unreadable';
        const twin = inRoot.get(manifest.id);
        const message = `the mod ${twin?.location} has the id "${manifest.id}" too, so this one is not loaded`;
        if (twin)
          twin.diagnostics.push(
            fileError(
              'duplicate-id',
              header.modSource?.manifest ?? location,
              message,
              'remove one, or change its id',
            ),
          );
        else inRoot.set(manifest.id, header);
      }
      for (const [id, header] of inRoot) byId.set(id, header);
    }
    return [...byId.values()];
  }

  private list(header: FoundMod, modSource: ModSource, before?: Contents): Contents {
    const contents: Contents = { modSource, files: new Map(), assets: new Map(), faults: [] };
    try {
      const { files, faults } = modSource.list(MOD_FILE);
      contents.faults = faults;
      contents.assets = assetsAmong(header, files);
      for (const file of files) {
        if (file === modSource.manifest || ASSET_EXTENSION.test(file)) continue;
        if (XML_EXTENSION.test(file)) contents.files.set(file, before?.files.get(file) ?? { stamp: '' });
        else contents.faults.push(leftOut(file));
      }
    } catch (cause) {
      contents.faults = [faultOf(header.location, cause)];
    }
    return contents;
  }

  /** Brings what is known of a mod up to date, but for the parsing, which is added to `jobs`. */
  private survey(header: FoundMod, jobs: Job[]): Contents {
    const { location, modSource } = header;
    if (!modSource) return { files: new Map(), assets: new Map(), faults: [] };
    const before = this.contents.get(location);
    const changed = modSource.isPacked
      ? before?.modSource === modSource
        ? []
        : undefined
      : this.options.watcher?.takeChanges(location);
    const contents = before && changed ? before : this.list(header, modSource, before);
    this.contents.set(location, contents);
    for (const file of contents === before ? (changed ?? []) : contents.files.keys()) {
      const known = contents.files.get(file);
      const stamp = modSource.stampOf(file);
      // What kept a file from being read, such as its permissions, can pass without a change to the file.
      const wasRead = known?.parsed && known.parsed.diagnostics.at(0)?.code !== 'unreadable';
      if (!known || (wasRead && known.stamp === stamp)) continue;
      const bytes = Number(stamp.slice(stamp.indexOf(':') + 1));
      jobs.push({ file, modSource, bytes, done: (parsed) => Object.assign(known, { stamp, parsed }) });
    }
    return contents;
  }

  /** Reads the files of some mods. Calls take turns, so that no file is parsed twice. */
  load(headers: readonly FoundMod[]): Promise<(Mod & FoundMod)[]> {
    const { parseWorker, watcher, onProgress = () => undefined } = this.options;
    return this.inTurn(async () => {
      const jobs: Job[] = [];
      const surveyed = headers.map((header) => this.survey(header, jobs));
      await parseAll(jobs, parseWorker, onProgress);
      return headers.map((header, i) => {
        const { files, assets, faults } = surveyed[i];
        if (header.modSource?.isPacked === false) watcher?.add(header.location);
        const parsed = Array.from(files.values(), (each) => each.parsed as ModFile);
        return { ...header, assets, files: parsed, diagnostics: [...header.diagnostics, ...faults] };
      });
    });
  }
}
