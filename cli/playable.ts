import type { ScenarioView } from '../core/scenario/view';
import { isError, type Diagnostic } from '../core/xml/diagnostic';
import { parseXml } from '../core/xml/parse';
import { realPath } from '../host/folders';
import type { Relink } from '../host/lab/prepare';
import { loadMods, loadScenario, modIn } from '../host/mods/library';
import type { ModReader } from '../host/mods/reader';
import { modAround } from '../host/mods/mod-source';
import { overlaysFor, placesFor, type OverlayOptions } from './options';
import { formatDiagnostic } from './output';

/** Loads a scenario with its mods, and prints its problems. Returns nothing if one of them is an error. */
export async function playableView(
  file: string,
  text: string,
  options: OverlayOptions,
  reader: ModReader,
): Promise<{ view: ScenarioView; relink: Relink } | undefined> {
  const print = (diagnostics: Diagnostic[]): unknown =>
    process.stderr.write(diagnostics.map(formatDiagnostic).join('\n'));
  const { document, fault } = parseXml(realPath(file), text);
  if (!document) {
    print([fault]);
    return undefined;
  }
  const location = modAround(document.file);
  const home = location ? [location] : [];
  const { roots, overlays } = await overlaysFor(options, placesFor(options), reader, home);
  const headers = await reader.headers([...roots, ...home]);
  const { view, diagnostics } = await loadScenario(document, modIn(headers, location), overlays, (wanted) =>
    loadMods(reader, headers, wanted),
  );
  print(diagnostics);
  const relink: Relink = (last) => loadMods(reader, headers, view.catalog.active, [last]);
  return diagnostics.some(isError) ? undefined : { view, relink };
}
