import { basename, join, relative } from 'node:path';
import { isFolder, realPath, filesBelow, XML_EXTENSION } from '../folders';
import { readXml } from '../mods/parse-file';
import { readBytes } from '../text-files';
import { Refusal } from '../refusal';
import { withParents } from './inheritance';
import { NaevFile } from './naev-file';
import type { Notes } from './notes';

export interface NaevData {
  ships: NaevFile[];
  /** By name, in lower case. */
  outfits: Map<string, NaevFile>;
  /** Reads the outlines for a sprite, if there are any. */
  polygons(sprite: string): NaevFile | undefined;
}

/** Reads Naev's `dat` folder, or finds it inside an installation or an unpacked package. */
export function readNaev(folder: string, notes: Notes): NaevData {
  const places = ['.', 'dat', 'usr/share/naev/dat'].map((place) => realPath(join(folder, place)));
  const data = places.find((place) => isFolder(join(place, 'ships')));
  if (!data) throw new Refusal(`${folder} is not Naev's data: there is no folder "ships" in it`, 'not-found');

  const filesIn = (name: string): string[] => {
    if (!isFolder(join(data, name))) return [];
    const { files, escapes, leftOut } = filesBelow(join(data, name), XML_EXTENSION);
    for (const link of escapes)
      notes.fault(`${relative(data, link)}: this link leads out of its folder, so it is left out`);
    for (const path of leftOut)
      notes.leaveOut('Links, and names that start with # or ~', relative(data, path));
    return files;
  };
  const read = (file: string, root: string): NaevFile[] => {
    const { document, fault } = readXml(file, readBytes);
    const path = relative(data, file);
    if (document?.root.name === root) return [new NaevFile(path, document.root, notes)];
    const why = fault ? `:${fault.line}:${fault.column}: ${fault.message}` : `: its root is not <${root}>`;
    notes.fault(`${path}${why}, so it is left out`);
    return [];
  };
  const outlines = new Map(filesIn('gfx/ship_polygon').map((file) => [basename(file).toLowerCase(), file]));
  const outfits = new Map<string, NaevFile>();
  for (const outfit of filesIn('outfits').flatMap((file) => read(file, 'outfit'))) {
    const twin = outfits.get(outfit.name.toLowerCase());
    if (twin) notes.fault(`${outfit.path}: ${twin.path} is named "${twin.name}" too, so it is left out`);
    else outfits.set(outfit.name.toLowerCase(), outfit);
  }
  return {
    ships: withParents(
      filesIn('ships').flatMap((file) => read(file, 'ship')),
      notes,
    ),
    outfits,
    polygons(sprite) {
      const file = outlines.get(`${sprite.toLowerCase()}.xml`);
      return file ? read(file, 'polygons').at(0) : undefined;
    },
  };
}
