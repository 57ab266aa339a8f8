/** What users are told when mods with errors keep a battle from starting, or are left out of it. */
import { fullMessage, isError, type Diagnostic } from '../xml/diagnostic';
import type { Catalog } from './catalog';
import { pathIn } from './mod';

/** Why no battle can be played with some loaded mods, if that is so. */
export function whyUnplayable(loaded: {
  catalog: Catalog;
  diagnostics: readonly Diagnostic[];
}): string | undefined {
  const error = loaded.diagnostics.find(isError);
  if (!error) return undefined;
  const { file, line } = error;
  const mod = loaded.catalog.mods.find(
    ({ folder }) => file.startsWith(folder) && /^[\\/]/.test(file.slice(folder.length)),
  );
  return mod
    ? `The mod ${mod.manifest.id} has an error in ${pathIn(mod, file)}, line ${line}: ${fullMessage(error)}`
    : `${file} has an error: ${fullMessage(error)}`;
}

export function describeLeftOut(ids: readonly string[]): string {
  return `Mods left out for their errors: ${ids.join(', ')}.`;
}
