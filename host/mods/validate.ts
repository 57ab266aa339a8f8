import { existsSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { loadOrder } from '../../core/content/load-order';
import { OWN_MOD } from '../../core/content/own-mod';
import { isNaevFile, NAEV_ADVICE } from '../../core/content/naev-files';
import { inOrder, isError, type Diagnostic } from '../../core/xml/diagnostic';
import { entriesOf, filesBelow, isFolder, isWithin, XML_EXTENSION } from '../folders';
import { withOwnModLast } from '../own-mod/loading';
import { Refusal } from '../refusal';
import { readBytes } from '../text-files';
import { loadAsWritten, loadMods, loadScenario, madeUpMod, modIn, scenariosOf, type Loaded } from './library';
import { parseFile, readXml } from './parse-file';
import type { ModReader } from './reader';
import { isManifest, MISNAMED_MANIFEST, modAround, modsAt } from './mod-source';
import { straysIn } from './strays';

export interface Validation {
  files: number;
  definitions: number;
  diagnostics: Diagnostic[];
}

interface Targets {
  /** The mods that the paths name or lie in. */
  locations: string[];
  /** The mods, folders and files to report on. */
  parts: string[];
  /** The files that lie in no mod. */
  loose: string[];
}

/** What to do about a folder that is no mod. */
function hintFor(folder: string): string {
  const misnamed = entriesOf(folder).find(({ name }) => MISNAMED_MANIFEST.test(name));
  if (misnamed) return `rename ${misnamed.name}`;
  const { files } = filesBelow(folder, XML_EXTENSION);
  const deeper = files.find(isManifest);
  if (deeper) return `name ${dirname(dirname(deeper))}, which holds mods`;
  if (files.length === 0) return 'it holds no XML';
  const sample = files.find((file) => file.includes(`${sep}ships${sep}`)) ?? files[0];
  const root = readXml(sample, readBytes).document?.root;
  return root && isNaevFile(root) ? NAEV_ADVICE : 'add one, or name the files to check';
}

function targetsOf(paths: readonly string[]): Targets {
  const targets: Targets = { locations: [], parts: [], loose: [] };
  for (const path of new Set(paths)) {
    if (!existsSync(path)) throw new Refusal(`there is no file or folder ${path}`, 'not-found');
    const mods = modsAt(path);
    const around = mods.length === 0 ? modAround(path) : undefined;
    targets.locations.push(...(around ? [around] : mods));
    targets.parts.push(...(mods.length > 0 ? mods : [around && isManifest(path) ? around : path]));
    if (around || mods.length > 0) continue;
    if (isFolder(path)) {
      throw new Refusal(`${path} is not a mod or a folder of mods: there is no mod.xml (${hintFor(path)})`);
    }
    targets.loose.push(path);
  }
  return targets;
}

/**
 * Checks mods, zips, folders of mods, scenarios and single files, given as real paths. The mods are
 * loaded together, in the order given and before the overlays, so that their conflicts show.
 */
export async function validate(
  reader: ModReader,
  paths: readonly string[],
  roots: readonly string[],
  overlays: readonly string[] = [],
): Promise<Validation> {
  const { locations, parts, loose } = targetsOf(paths);
  const headers = await reader.headers([...roots, locations]);
  const ids = [...new Set(locations)].flatMap((location) => modIn(headers, location) ?? []);
  const isAsked = (file: string): boolean =>
    parts.some((part) => file === part || file.startsWith(part + sep));

  // Most scenarios have the same active mods as the mod that they lie in.
  const loads = new Map<string, Promise<Loaded>>();
  const load = (wanted: string[]): Promise<Loaded> => {
    const key = loadOrder(...withOwnModLast(headers, wanted))
      .order.map((header) => header.manifest.id)
      .join(' ');
    const loading = loads.get(key) ?? loadMods(reader, headers, wanted);
    loads.set(key, loading);
    return loading;
  };

  const asWritten = (wanted: string[]): Promise<Loaded> => loadAsWritten(reader, headers, wanted);
  const together = await (ids.includes(OWN_MOD) ? asWritten : load)([...ids, ...overlays]);
  const named = together.mods.filter((mod) => ids.includes(mod.manifest.id));
  const wholes = named.filter(({ location }) => parts.includes(location)).map((mod) => mod.manifest.id);
  const looseFiles = loose.map((file) => parseFile(file, readBytes));
  const asked = [
    ...named.map(({ manifest, files }) => ({
      home: manifest.id,
      files: wholes.includes(manifest.id) ? files : files.filter(({ file }) => isAsked(file)),
    })),
    { home: undefined, files: looseFiles },
  ];

  const files = asked.flatMap((each) => each.files);
  const unread = parts.find(
    (part) => !locations.includes(part) && !files.some(({ file }) => isWithin(part, file)),
  );
  if (unread)
    throw new Refusal(
      `${unread} holds nothing to check: a mod reads its .xml files, but no hidden ones, no backups, and no names that start with # or ~`,
    );

  // An error elsewhere is reported when it can break what was asked about, or keep it from being checked.
  const manifests = new Set(together.mods.map(({ modSource }) => modSource?.manifest));
  const reportsAll =
    wholes.length > 0 ||
    (together.catalog.entries.some(({ value, abstract, file }) => !value && !abstract && isAsked(file)) &&
      !together.diagnostics.some((each) => isError(each) && isAsked(each.file)));
  const found = [
    together.diagnostics.filter(
      (each) =>
        isAsked(each.file) ||
        (isError(each) && (reportsAll || manifests.has(each.file))) ||
        each.between?.some((id) => wholes.includes(id)),
    ),
  ];
  if (looseFiles.some(({ scenario }) => !scenario)) {
    const all = headers.map((header) => header.manifest.id);
    // Files that lie in no mod together form a nameless one, which may use any other.
    const nameless = madeUpMod('', dirname(loose[0]), all, looseFiles);
    const { diagnostics } = await loadMods(reader, headers, all, [nameless]);
    // Without the rest of the mod, nothing can be said of what is used, or of where pictures lie.
    found.push(
      diagnostics.filter(
        ({ file, code }) => loose.includes(file) && code !== 'unused-definition' && code !== 'missing-asset',
      ),
    );
  }
  for (const { home, files } of asked) {
    for (const document of scenariosOf({ files })) {
      const isUnknown = ({ file, code }: Diagnostic): boolean =>
        file === document.file && code === 'unknown-reference';
      const { diagnostics } = await loadScenario(document, home, overlays, load);
      // With the other mods loaded, the advice can say which one has the name. Of two alike, the first is kept.
      if (diagnostics.some(isUnknown))
        found.push(
          (await loadScenario(document, home, [...ids, ...overlays], load)).diagnostics.filter(isUnknown),
        );
      found.push(diagnostics);
    }
  }

  for (const path of paths.filter((each) => !parts.includes(each))) found.push(straysIn(path, isAsked));

  let definitions = 0;
  for (const { parsedDefinitions } of files)
    for (const { isPatch, state } of parsedDefinitions) if (!isPatch && state !== 'guessed') definitions++;
  return { files: files.length + wholes.length, definitions, diagnostics: inOrder(found.flat()) };
}
