import type { Catalog, Entry } from '../../content/catalog';
import { randomFromText } from '../../math/random';
import { drawOne } from './draw';
import { usable } from './rosters';

/** One of the mods' tunes, if they have any. It has a draw of its own, so a new tune changes no fleet. */
export function drawMusic(seed: number, catalog: Catalog): Entry<'music'> | undefined {
  const tunes = usable(catalog, 'music');
  return tunes.length > 0 ? drawOne(randomFromText(`music ${seed}`), tunes) : undefined;
}
