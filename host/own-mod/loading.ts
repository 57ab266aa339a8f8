/**
 * How the player's mod is loaded. It collects designs for many mods, so it brings none of them along, and a
 * design that cannot be used stops nothing else.
 */
import { isDesignKind, nameAt } from '../../core/content/authoring/designs';
import type { Catalog } from '../../core/content/catalog';
import { loadOrder } from '../../core/content/load-order';
import type { Mod, ModHeader } from '../../core/content/mod';
import { OWN_MOD } from '../../core/content/own-mod';
import { isError, type Diagnostic } from '../../core/xml/diagnostic';

const EXCUSED = 'this cannot be used in a battle: ';

function requiringOnly<Header extends ModHeader>(header: Header, loaded: readonly string[]): Header {
  const { manifest, document } = header;
  const children = document?.root.children.filter(
    (child) => child.name !== 'requires' || loaded.includes(nameAt(child, 'mod') ?? ''),
  );
  return {
    ...header,
    manifest: { ...manifest, requires: manifest.requires.filter(({ mod }) => loaded.includes(mod)) },
    document: document && children && { ...document, root: { ...document.root, children } },
  };
}

/** The player's mod comes last, so that it moves no other, and requires only what is loaded without it. */
export function withOwnModLast<Header extends ModHeader>(
  headers: readonly Header[],
  wanted: readonly string[],
): [headers: readonly Header[], wanted: readonly string[]] {
  const index = headers.findIndex(({ manifest }) => manifest.id === OWN_MOD);
  if (index < 0) return [headers, wanted];
  const requiring = (loaded: string[]): Header[] =>
    headers.with(index, requiringOnly(headers[index], loaded));
  const loaded = loadOrder(requiring([]), wanted).order.map(({ manifest }) => manifest.id);
  if (!loaded.includes(OWN_MOD)) return [headers, wanted];
  return [requiring(loaded), [...wanted.filter((id) => id !== OWN_MOD), OWN_MOD]];
}

/** An error in a file that holds only the player's fits and fleets becomes a warning. `headers` are as written. */
export function excusingDesigns(
  diagnostics: Diagnostic[],
  mods: readonly Mod[],
  headers: readonly ModHeader[],
): Diagnostic[] {
  const isOwnMod = ({ manifest }: ModHeader): boolean => manifest.id === OWN_MOD;
  const own = mods.find(isOwnMod);
  if (!own || !diagnostics.some(isError)) return diagnostics;
  const designs = own.files.filter(({ parsedDefinitions }) =>
    parsedDefinitions.every(({ layer, isPatch }) => isDesignKind(layer.tag) && !isPatch),
  );
  const texts = new Map(designs.map(({ file, text }) => [file, text]));
  const absent = (headers.find(isOwnMod)?.manifest.requires ?? [])
    .map(({ mod }) => mod)
    .filter((id) => !mods.some(({ manifest }) => manifest.id === id));
  return diagnostics.map((each) => {
    const text = texts.get(each.file);
    if (text === undefined || !isError(each)) return each;
    const needed = each.code === 'unknown-reference' && absent.find((id) => text.includes(`${id}:`));
    return {
      ...each,
      severity: 'warning',
      message: EXCUSED + each.message,
      ...(needed && {
        suggestion: `it needs the mod ${needed}, so enable that, or require it in the scenario`,
        remedy: undefined,
      }),
    };
  });
}

/** Why those of the player's designs that a scenario's text names cannot be used. */
export function excusesFor(text: string, catalog: Catalog, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const named = catalog.entries.filter(
    ({ mod, id, value }) => mod === OWN_MOD && !value && text.includes(id),
  );
  return diagnostics.filter(
    ({ file, message }) => message.startsWith(EXCUSED) && named.some((each) => each.file === file),
  );
}
