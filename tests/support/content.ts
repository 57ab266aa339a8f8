import { Linker } from '../../core/content/link';
import { assetsAmong, readHeader } from '../../core/content/mod';
import { parseModFile } from '../../core/content/mod-file';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';

/** A mod from the text of its files. A bare string is the inside of its one `<definitions>` file. */
export function mod(id, files, requires = []) {
  const { 'mod.xml': written, ...rest } =
    typeof files === 'string' ? { 'a.xml': `<definitions>${files}</definitions>` } : files;
  const manifest =
    written ?? `<mod id="${id}">${requires.map((each) => `<requires mod="${each}"/>`).join('')}</mod>`;
  return {
    ...readHeader(`/${id}`, parseXml(`/${id}/mod.xml`, manifest), id),
    files: Object.entries(rest)
      .filter(([name]) => name.endsWith('.xml'))
      .map(([name, text]) => parseModFile(`/${id}/${name}`, text)),
    assets: assetsAmong(
      { folder: '' },
      Object.keys(rest).map((name) => `/${name}`),
    ),
  };
}

/** Checks some mods, or the XML of some definitions as the mod `test`. */
export function check(...mods) {
  const { catalog, diagnostics, subjectOf } = new Linker().link(
    mods.map((each) => (typeof each === 'string' ? mod('test', each) : each)),
  );
  return {
    catalog,
    diagnostics,
    subjectOf,
    codes: diagnostics.map(({ code }) => code),
    messages: diagnostics.map(fullMessage),
    value: (key) => catalog.entries.find((entry) => entry.key === key || entry.id === key)?.value,
  };
}

/** The catalog of definitions that must have no error. */
export function catalogOf(...mods) {
  const { catalog, diagnostics } = check(...mods);
  if (diagnostics.some(isError)) throw new Error(diagnostics.filter(isError).map(fullMessage).join('\n'));
  return catalog;
}

/** A mod that requires the mod `base`. */
export function overBase(id, files) {
  return mod(id, files, ['base']);
}

/** Joins `count` pieces of text, each made from its index. */
export function repeated(count, piece) {
  return Array.from({ length: count }, (_, index) => piece(index)).join('');
}
