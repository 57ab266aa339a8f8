import { counted } from '../core/counted';
import { isError } from '../core/xml/diagnostic';
import { realPath } from '../host/folders';
import { packMod } from '../host/mods/pack';
import type { ModReader } from '../host/mods/reader';
import { manifestIn } from '../host/mods/mod-source';
import { validate } from '../host/mods/validate';
import { modRoots } from '../host/places';
import { Refusal } from '../host/refusal';
import { writeText } from '../host/text-files';
import { assertExists, placesFor, readerFor, type CommonOptions } from './options';
import { EXIT, formatDiagnostic, printable, WrongCall } from './output';
import { checkOutputs, type ForceOption, type OutputKind } from './overwriting';
import { doing } from './progress';

export interface PackOptions extends CommonOptions, ForceOption {
  out: string;
}

function zipOfMod(folder: string, reader: ModReader): OutputKind {
  return {
    name: 'a zip of this mod',
    async matches(file) {
      const [mod, packed] = [await reader.headerAt(folder), await reader.headerAt(file)];
      return packed.document !== undefined && packed.manifest.id === mod.manifest.id;
    },
  };
}

export async function pack(mod: string, options: PackOptions): Promise<number> {
  const { out } = options;
  assertExists(mod);
  if (!/\.zip$/i.test(out)) throw new WrongCall('--out needs a name that ends in .zip');
  const folder = realPath(mod);
  if (!manifestIn(folder)) throw new Refusal(`${mod} is not a mod's folder: there is no mod.xml in it`);
  const places = placesFor(options);
  const reader = readerFor(places);
  await checkOutputs([], [[out, zipOfMod(folder, reader)]], options);
  const { diagnostics } = await validate(reader, [folder], modRoots(places));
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
