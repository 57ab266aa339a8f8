import { setImmediate as pause } from 'node:timers/promises';
import { counted } from '../../core/counted';
import { XML_FORMAT } from '../../core/content/definitions/manifest';
import { newDocument, newElement } from '../../core/xml/edit';
import { printXml, type XmlElement } from '../../core/xml/tree';
import type { ParseProgress } from '../mods/parse-pool';
import { writeFolder } from '../new-folder';
import { Refusal } from '../refusal';
import { ImportedArmoury } from './armoury';
import { convertBays } from './bays';
import { Notes } from './notes';
import { typeOf } from './outfits';
import { convertShip } from './ship';
import type { Conversion } from './slots';
import { readNaev } from './source';
import { uniqueId } from './writing';

export const NAEV_MOD = 'naev';

export interface ImportResult {
  id: string;
  folder: string;
  /** Naev's ships, including those that became stations. */
  ships: number;
  weapons: number;
  /** Under their headings: what could not be read, what was guessed, and what was left out. */
  notes: { heading: string; lines: string[] }[];
  faults: number;
}

function noteLeftOut({ data, armoury, notes, fitted }: Conversion): void {
  notes.leaveOut(
    'Damage types, penetration, disabling damage, regeneration of armour, energy, heat, cargo and fuel',
  );
  notes.leaveOut('Locking on, jamming, and the restocking of launchers and bays');
  notes.leaveOut('The mass of the fitted weapons, and the slowing of overloaded engines');
  notes.leaveOut("Sprites, models, sounds, and mounts' heights");
  notes.leaveOut("What scripts do, but for the figures in a core's table");
  const outfits = [...data.outfits.values()];
  const used = outfits.filter((outfit) => fitted.has(outfit) || armoury.named(outfit.name));
  const taken = new Set(
    used.flatMap((outfit) => [outfit, data.outfits.get(outfit.text('specific/ammo').toLowerCase())]),
  );
  const others = outfits.filter((outfit) => !taken.has(outfit)).map(typeOf);
  for (const type of new Set(others)) {
    notes.leaveOut(
      'Outfits that are on no ship and are not weapons',
      `${others.filter((each) => each === type).length} ${type}`,
    );
  }
}

export function describeImport({
  ships,
  weapons,
  notes,
}: Pick<ImportResult, 'ships' | 'weapons' | 'notes'>): string {
  const sections = notes.map(({ heading, lines }) =>
    [`${heading}:`, ...lines.map((line) => `- ${line}`)].join('\n'),
  );
  return `${[`Imported ${counted(ships, 'ship')} and ${counted(weapons, 'weapon')} from Naev.`, ...sections].join('\n\n')}\n`;
}

/** Converts Naev's ships and weapons into a new mod with the id `naev`. */
export async function importNaev(
  source: string,
  folder: string,
  { force, onProgress }: { force?: boolean; onProgress?: (progress: ParseProgress) => void } = {},
): Promise<ImportResult> {
  const notes = new Notes();
  const data = readNaev(source, notes);
  if (data.ships.length === 0)
    throw new Refusal([`no ship could be read in ${source}`, ...notes.faults].join('\n'));
  const taken = new Set<string>();
  const ids = new Map(data.ships.map((ship) => [ship, uniqueId(ship.name, taken, notes)]));
  const conversion: Conversion = {
    data,
    notes,
    armoury: new ImportedArmoury(data, notes),
    bays: convertBays(data, ids, notes),
    fitted: new Set(),
  };

  const files = new Map<string, string>();
  const add = (file: string, root: XmlElement): unknown => files.set(file, printXml(newDocument(file, root)));
  for (const [ship, id] of ids) {
    add(`ships/${id}.xml`, convertShip(ship, id, conversion));
    onProgress?.({ done: files.size, total: ids.size });
    // The app's other requests are answered meanwhile.
    await pause();
  }
  add(
    'weapons.xml',
    newElement('definitions', { ignore: 'unused-definition' }, conversion.armoury.elements()),
  );
  const credit = {
    author: "Naev's contributors",
    description: "Converted from Naev's data, and under Naev's licence.",
  };
  add(
    'mod.xml',
    newElement('mod', { id: NAEV_MOD, name: 'Naev', version: '1.0.0', format: XML_FORMAT, ...credit }),
  );
  noteLeftOut(conversion);

  const result = {
    id: NAEV_MOD,
    folder,
    ships: data.ships.length,
    weapons: conversion.armoury.weapons,
    faults: notes.faults.size,
    notes: [
      { heading: 'Could not be read', lines: [...notes.faults] },
      { heading: 'Guessed', lines: notes.list('guessed').sort() },
      { heading: 'Left out', lines: notes.list('leftOut') },
    ].filter(({ lines }) => lines.length > 0),
  };
  await writeFolder(folder, files.set('import-notes.txt', describeImport(result)), force);
  return result;
}
