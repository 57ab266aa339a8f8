import { counted } from '../core/counted';
import { isError } from '../core/xml/diagnostic';
import { realPath } from '../host/folders';
import { packMod } from '../host/mods/pack';
import { manifestIn } from '../host/mods/shelf';
import { validate } from '../host/mods/validate';
import { modRoots } from '../host/places';
import { Refusal } from '../host/refusal';
import { writeText } from '../host/text-files';
import { assertExists, placesFor, readerFor, type CommonOptions } from './options';
import { EXIT, formatDiagnostic, printable, WrongCall } from './output';
import { doing } from './progress';

export interface PackOptions extends CommonOptions {
  out: string;
}

export async function pack(mod: string, options: PackOptions): Promise<number> {
  const { out } = options;
  assertExists(mod);
  if (!/\.zip$/i.test(out)) throw new WrongCall('--out needs a name that ends in .zip');
  const folder = realPath(mod);
  if (!manifestIn(folder)) throw new Refusal(`${mod} is not a mod's folder: there is no mod.xml in it`);
  const places = placesFor(options);
  const { diagnostics } = await validate(readerFor(places), [folder], modRoots(places));
  process.stderr.write(diagnostics.map(formatDiagnostic).join('\n'));
  if (diagnostics.some(isError)) throw new Refusal('the mod has errors, so it was not packed');
  const files = await doing('Packing', async () => {
    const packed = packMod(folder);
    await writeText(out, packed.zip);
    return packed.files;
  });
  process.stdout.write(printable(`Packed ${counted(files, 'file')} into ${out}.\n`));
  return EXIT.fine;
}
