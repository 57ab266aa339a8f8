import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nextRandom, seedRandom } from '../core/math/random';

const CLASSES = ['Fighter', 'Bomber', 'Corvette', 'Destroyer', 'Cruiser', 'Freighter'];
const SIZES = ['small', 'medium', 'large'];
/** A collision file holds an outline for each of a sprite's headings. */
const HEADINGS = 64;

/** Writes made-up ships in the layout of Naev's data folder, each with an engine, two guns and a collision file. */
export function writeNaevData(folder: string, ships: number): void {
  const random = seedRandom(ships);
  const upTo = (most: number): number => 1 + Math.floor(nextRandom(random) * most);
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  const outfit = (name: string, size: string, type: string, specific: string): void =>
    write(
      `outfits/${name}.xml`,
      `<outfit name="${name}"><general><size>${size}</size><mass>${upTo(40)}</mass></general><specific type="${type}">${specific}</specific></outfit>`,
    );
  for (let i = 0; i < ships; i++) {
    const size = SIZES[i % SIZES.length];
    const harm = (): string =>
      `<range>${600 + upTo(900)}</range><damage><physical>${upTo(60)}</physical></damage>`;
    outfit(
      `drive-${i}`,
      size,
      'modification',
      `<speed>${60 + upTo(200)}</speed><thrust>${20 + upTo(90)}</thrust><turn>${20 + upTo(90)}</turn>`,
    );
    outfit(`gun-${i}`, size, 'bolt', `${harm()}<speed>700</speed><delay>0.${upTo(9)}</delay>`);
    outfit(`beam-${i}`, size, 'turret beam', `${harm()}<duration>3</duration><delay>1</delay>`);
    const slots = Array.from(
      { length: upTo(8) },
      () => `<weapon size="${size}" x="${upTo(20) - 10}" y="${upTo(20) - 10}" h="1"/>`,
    );
    write(
      `ships/ship-${i}.xml`,
      `<ship name="Ship ${i}"><GFX>ship-${i}</GFX><class>${CLASSES[i % CLASSES.length]}</class><price>${upTo(900) * 1000}</price>
       <health><armour>${upTo(900)}</armour></health><characteristics><mass>${upTo(900)}</mass></characteristics>
       <slots>${slots.join('')}<structure size="${size}" prop="engines">drive-${i}</structure></slots></ship>`,
    );
    const angles = Array.from({ length: 8 + upTo(12) }, (_, corner) => corner);
    const along = (axis: (angle: number) => number): string =>
      angles.map((corner) => Math.round(40 * axis((2 * Math.PI * corner) / angles.length))).join(',');
    const polygon = `<polygon><x>${along(Math.cos)}</x><y>${along(Math.sin)}</y></polygon>`;
    write(`gfx/ship_polygon/ship-${i}.xml`, `<polygons>${polygon.repeat(HEADINGS)}</polygons>`);
  }
}
