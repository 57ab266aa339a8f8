import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { placesOf, type Places } from '../host/places';
import { WrongCall } from './output';

export interface CommonOptions {
  mods: string[];
}

/** The package's folder, seen from the bundle in `dist/cli`. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

export function assertExists(...paths: (string | undefined)[]): void {
  const missing = paths.find((path) => path !== undefined && !existsSync(path));
  if (missing !== undefined) throw new WrongCall(`there is no file or folder ${missing}`);
}

export function placesFor({ mods }: CommonOptions): Places {
  assertExists(...mods);
  return placesOf(APP_FOLDER, APP_FOLDER, mods);
}
