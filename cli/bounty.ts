import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { generateBounty } from '../core/scenario/generators/bounty';
import { FRESH_SEEDS, type BountyOptions } from '../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../core/scenario/generators/rosters';
import { isError } from '../core/xml/diagnostic';
import { printXml } from '../core/xml/tree';
import { XML_EXTENSION } from '../host/folders';
import { arrangementOf } from '../host/mods/arrangement';
import { loadMods } from '../host/mods/library';
import { Refusal } from '../host/refusal';
import { writeText } from '../host/text-files';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { formatDiagnostic, printable, WrongCall } from './output';

export interface BountyCall extends OverlayOptions, Omit<BountyOptions, 'seed'> {
  seed?: number;
  out: string;
  force?: boolean;
}

/** Draws on the mods that are enabled in the app, so that both make the same hunt from a seed. */
export async function writeBounty(options: BountyCall): Promise<void> {
  const { out, seed = randomInt(FRESH_SEEDS) } = options;
  if (!XML_EXTENSION.test(out)) throw new WrongCall('--out needs a name that ends in .xml');
  if (!options.force && existsSync(out))
    throw new WrongCall(`${out} is already there; name another file, or replace it with --force`);
  const places = placesFor(options);
  const reader = readerFor(places);
  const { roots, overlays } = await overlaysFor(options, places, reader, []);
  const headers = await reader.headers(roots);
  const { order, disabled } = arrangementOf(
    places,
    headers.map(({ manifest }) => manifest.id),
  );
  const enabled = order.filter((id) => !disabled.includes(id) && !overlays.includes(id));
  const { catalog, diagnostics } = await loadMods(reader, headers, [...enabled, ...overlays]);
  // What has an error is left out of the draw, which the user needs to know.
  process.stderr.write(diagnostics.filter(isError).map(formatDiagnostic).join('\n'));
  try {
    const { document, title, briefing, odds } = generateBounty(catalog, { ...options, seed });
    await writeText(out, printXml(document));
    process.stdout.write(printable(`${title}\n${briefing}\n${odds}. Seed ${seed}, written to ${out}.\n`));
  } catch (cause) {
    throw cause instanceof CannotGenerate ? new Refusal(cause.message) : cause;
  }
}
