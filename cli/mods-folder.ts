import { collectionProblems } from '../host/mods/misplaced';
import { placesFor, type CommonOptions } from './options';
import { formatDiagnostic } from './output';

/** Says why some of the user's own mods are not loaded as they would expect. */
export function warnOfModsFolder(options: CommonOptions): void {
  for (const problem of collectionProblems(placesFor(options)))
    process.stderr.write(formatDiagnostic(problem));
}
