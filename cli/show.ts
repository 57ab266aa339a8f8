import { suggestName } from '../core/content/fields/nearest';
import { printTraced, trace } from '../core/content/layers/origins';
import { isError } from '../core/xml/diagnostic';
import { isAddOn } from '../host/mods/arrangement';
import { loadMods } from '../host/mods/library';
import { modRoots } from '../host/places';
import { Refusal } from '../host/refusal';
import { placesFor, readerFor, type CommonOptions } from './options';
import { EXIT, formatDiagnostic, printable } from './output';

export interface ShowOptions extends CommonOptions {
  origins?: boolean;
}

/** Prints every kind of definition that has the id, with all the mods that can be found loaded but add-ons. */
export async function showDefinition(wanted: string, options: ShowOptions): Promise<number> {
  const places = placesFor(options);
  const reader = readerFor(places);
  const headers = await reader.headers(modRoots(places));
  const { catalog, diagnostics, subjectOf } = await loadMods(
    reader,
    headers,
    headers.filter((mod) => !isAddOn(places, mod)).map(({ manifest }) => manifest.id),
  );
  const name = wanted.trim().toLowerCase();
  const names = catalog.entries.map(({ id, key }) => (name.includes(':') ? key : id));
  const named = catalog.entries.filter((_, index) => names[index] === name);
  // As in a roster, another mod's fit does not make a name ambiguous. Nor does its upgrade.
  const others = named.filter(({ space }) => space !== 'fit' && space !== 'upgrade');
  const entries = named.filter(({ key }) => others.length === 0 || others.some((other) => other.key === key));
  if (entries.length === 0) {
    // It may be in a file that could not be read.
    process.stderr.write(diagnostics.filter(isError).map(formatDiagnostic).join('\n'));
    const advice = suggestName(name, new Set(names), 'name the folder of its mod with --mods');
    throw new Refusal(`nothing has the id "${wanted}"; ${advice}`);
  }
  const keys = [...new Set(entries.map(({ key }) => key))];
  if (keys.length > 1) throw new Refusal(`several mods define "${name}"; write ${keys.join(' or ')}`);

  const subjects = entries.flatMap(({ space, key }) => subjectOf(space, key) ?? []);
  const usable = subjects.filter(({ entry }) => entry.value ?? entry.abstract);
  for (const subject of usable) {
    const text = printTraced(
      trace(subject, catalog),
      subject.entry.abstract === true,
      options.origins === true,
    );
    process.stdout.write(printable(`${text}\n`));
  }
  // A patch with an error was left out, which the reader of the result needs to know.
  const files = subjects.flatMap(({ stack }) =>
    [...stack.versions, ...stack.patches].map(({ author }) => author.source.file),
  );
  const isWhole = usable.length === subjects.length;
  const errors = diagnostics.filter((each) => isError(each) && (!isWhole || files.includes(each.file)));
  process.stderr.write(errors.map(formatDiagnostic).join('\n'));
  return errors.length > 0 ? EXIT.badInput : EXIT.fine;
}
