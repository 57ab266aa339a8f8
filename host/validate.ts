import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { manifest, requirement } from '../core/content/definitions/manifest';
import { defaultsOf } from '../core/content/fields/read';
import { linkMods } from '../core/content/link';
import type { Mod } from '../core/content/mod';
import { checkScenario } from '../core/scenario/checks';
import { BROKEN_TYPE } from '../core/scenario/checks/broken-types';
import { requiredMods, viewScenario, type ScenarioView } from '../core/scenario/view';
import { byPlace, isError, locate, type Diagnostic } from '../core/xml/diagnostic';
import type { XmlDocument } from '../core/xml/tree';
import { isFolder, isWithin, xmlFilesBelow } from './folders';
import { loadMods, modIn, scenariosOf } from './library';
import { modAround, modFoldersAt, ModReader } from './mod-files';
import { Refusal } from './refusal';

export interface Validation {
  files: number;
  definitions: number;
  diagnostics: Diagnostic[];
}

/** A scenario's problems. A unit of a broken type is left out when that type's own error is reported. */
function problemsOf(view: ScenarioView, causesShown: boolean): Diagnostic[] {
  return locate(
    view.document,
    checkScenario(view).filter(({ code }) => !causesShown || code !== BROKEN_TYPE),
  );
}

/** Reads a scenario against the mods that it needs. The errors of those mods are its errors too. */
export function loadScenario(
  document: XmlDocument,
  roots: string[],
  reader = new ModReader(),
): { view: ScenarioView; diagnostics: Diagnostic[] } {
  const folder = modAround(document.file);
  const headers = reader.headers(folder ? [...roots, folder] : roots);
  const home = modIn({ mods: headers }, folder);
  const { catalog, diagnostics } = loadMods(reader, headers, [
    ...(home ? [home] : []),
    ...requiredMods(document),
  ]);
  const view = viewScenario(document, { catalog, home });
  const causes = diagnostics.filter(isError);
  return { view, diagnostics: [...causes, ...problemsOf(view, causes.length > 0)] };
}

/** Checks a mod, or only those of its files that lie at or below a path in it. */
function validateMod(folder: string, path: string, roots: string[], reader: ModReader): Validation {
  const headers = reader.headers([...roots, folder]);
  const home = modIn({ mods: headers }, folder) ?? '';
  const own = reader.load(headers.find((header) => header.folder === folder) ?? headers[0]);
  const isWanted = (file: string): boolean => path === folder || isWithin(path, file);
  const scenarios = scenariosOf(own).filter(({ file }) => isWanted(file));
  const loaded = loadMods(reader, headers, [home, ...scenarios.flatMap(requiredMods)]);
  // Errors elsewhere are reported when they can break what was asked about: a whole mod, or a scenario.
  const withCauses = path === folder || scenarios.length > 0;
  const found = loaded.diagnostics.filter(
    (each) => (withCauses && isError(each)) || isWithin(path, each.file),
  );
  const views = scenarios.map((document) => viewScenario(document, { catalog: loaded.catalog, home }));
  return {
    files:
      own.files.filter((each) => isWanted((each.document ?? each.fault).file)).length +
      Number(isWanted(own.document?.file ?? folder)),
    definitions: loaded.catalog.entries.filter(({ mod, file }) => mod === home && isWanted(file)).length,
    diagnostics: [...found, ...views.flatMap((view) => problemsOf(view, found.some(isError)))],
  };
}

/** Checks files that lie in no mod. Together they form a nameless mod that may use any other. */
function validateLoose(paths: string[], roots: string[], reader: ModReader): Validation {
  const files = paths.map((path) => reader.file(path));
  const headers = reader.headers(roots);
  const requires = headers.map((header) => ({ ...defaultsOf(requirement), mod: header.manifest.id }));
  const loose: Mod = {
    folder: dirname(paths[0]),
    manifest: { ...defaultsOf(manifest), id: '', requires },
    diagnostics: [],
    files,
  };
  const scenarios = scenariosOf(loose);
  const others = scenarios.length < files.length ? headers.map((header) => reader.load(header)) : [];
  const { catalog, diagnostics } = linkMods([...others, loose]);
  return {
    files: files.length,
    definitions: catalog.entries.filter(({ mod }) => mod === '').length,
    diagnostics: [
      ...diagnostics.filter(({ file }) => paths.includes(file)),
      ...scenarios.flatMap((document) => loadScenario(document, roots, reader).diagnostics),
    ],
  };
}

/** Checks mods, folders of mods, scenarios and single files, given as real paths. */
export function validate(
  paths: readonly string[],
  modRoots: readonly string[],
  reader = new ModReader(),
): Validation {
  const roots = [...modRoots, ...paths];
  const results: Validation[] = [];
  const loose: string[] = [];
  for (const path of new Set(paths)) {
    if (!existsSync(path)) throw new Refusal(`there is no file or folder ${path}`, 'not-found');
    const mods = modFoldersAt(path);
    const around = modAround(path);
    if (mods.length > 0) results.push(...mods.map((folder) => validateMod(folder, folder, roots, reader)));
    else if (around)
      results.push(
        validateMod(around, basename(path).toLowerCase() === 'mod.xml' ? around : path, roots, reader),
      );
    else if (!isFolder(path)) loose.push(path);
    else {
      const hint =
        xmlFilesBelow(path).files.length > 0 ? 'add one, or name the files to check' : 'it holds no XML';
      throw new Refusal(`${path} is not a mod or a folder of mods: there is no mod.xml (${hint})`);
    }
  }
  if (loose.length > 0) results.push(validateLoose(loose, roots, reader));
  const unique = new Map(
    results.flatMap((result) => result.diagnostics).map((each) => [JSON.stringify(each), each]),
  );
  return {
    files: results.reduce((sum, { files }) => sum + files, 0),
    definitions: results.reduce((sum, { definitions }) => sum + definitions, 0),
    diagnostics: [...unique.values()].sort(byPlace),
  };
}
