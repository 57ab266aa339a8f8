import { describeImport, importNaev } from '../host/naev/import';
import { EXIT, printable } from './output';
import type { ForceOption } from './overwriting';
import { doing, showProgress } from './progress';

export interface ImportOptions extends ForceOption {
  out: string;
}

export async function importGame(folder: string, { out, force }: ImportOptions): Promise<number> {
  const result = await doing("Reading Naev's data", () =>
    importNaev(folder, out, {
      force,
      onProgress: ({ done, total }) => showProgress(() => `Converting ${done} of ${total} ships`),
    }),
  );
  process.stdout.write(printable(`${describeImport(result)}\nThe mod is in ${out}, and its id is naev.\n`));
  return result.faults > 0 ? EXIT.badInput : EXIT.fine;
}
