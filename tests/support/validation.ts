import { join } from 'node:path';
import { ModReader } from '../../host/mods/reader';
import { validate } from '../../host/mods/validate';

export const SHIPPED = join(import.meta.dirname, '../../mods');

/** What `sandtable validate` finds at a path, without starting a program. */
export function validated(path: string, reader = new ModReader()) {
  return validate(reader, [path], [SHIPPED]);
}
