import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { USUAL_FOR_CLASS } from '../core/content/checks/usual-values';
import { SHIP_CLASSES } from '../core/content/definitions/ship';
import { nextRandom, randomFromText } from '../core/math/random';

/** One in this many files has a ship that extends an earlier one, and one a patch. */
const LAYERED = 10;

/** A file of about 2 KB with a weapon, a turret and a ship whose mounts name those of other files. */
export function largeModFile(index: number, version = 0): string {
  const random = randomFromText(`${index} ${version}`);
  const between = ([least, most]: readonly number[] = [0, 0]): number =>
    Math.round(least + nextRandom(random) * (most - least));
  const kind = SHIP_CLASSES[index % SHIP_CLASSES.length];
  const usual = USUAL_FOR_CLASS[kind];
  const earlier = (): number => between([0, index]);
  const mounts = Array.from({ length: 8 }, (_, i) => {
    const turret = i === 0 ? index : earlier();
    return `<mount id="mount-${i}" turret="turret-${turret}" x="${between([-15, 15])}" y="${between([-8, 8])}" facing="${45 * i}" arc="240" section="main"/>`;
  });
  const sections = ['command', 'main', 'engine'].map(
    (id) => `<section id="${id}" health="${between(usual.health)}" armor="${between([50, 400])}"/>`,
  );
  const layers = [
    `<ship id="variant-${index}" extends="ship-${earlier()}"><engine speed="*=1.1"/><mount id="mount-7" remove="true"/></ship>`,
    `<patch><ship id="ship-${earlier()}" tags="+=refit"><section id="main" armor="+=50"/></ship></patch>`,
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<definitions>
  <!-- Yard number ${index}, with the gun and the turret that were made for it. -->
  <weapon id="gun-${index}" name="Gun ${index}" kind="bullet" damage="${between([8, 40])}" range="${between([900, 1600])}" speed="900" reload="0.${between([3, 9])}" spread="1"/>
  <turret id="turret-${index}" name="Turret ${index}" weapon="gun-${index}" barrels="2" turn-rate="${between([60, 180])}" role="defense"/>
  <ship id="ship-${index}" name="Ship ${index}" class="${kind}" tags="escort line" cost="${between([50, 900])}"
        description="Built in numbers for the long war, and kept in service well after it by crews who liked her.">
    <hull radius="55" mass="${between(usual.mass)}" shape="55,0 44,9 30,16 -10,20 -45,28 -41,12 -38,0 -41,-12 -45,-28 -10,-20 30,-16 44,-9"/>
    <engine speed="${between(usual.speed)}" acceleration="${between([20, 60])}" turn-rate="${between(usual.turnRate)}"/>
    ${[...sections, ...mounts].join('\n    ')}
    <tactics prefers="armed" range="700"/>
  </ship>
  ${layers.at(index % LAYERED) ?? ''}
</definitions>
`;
}

/** Writes a mod, and returns its files' paths from its folder. */
export function writeLargeMod(folder: string, count: number): string[] {
  const files = Array.from({ length: count }, (_, index) => `${Math.floor(index / 100)}/${index}.xml`);
  files.forEach((file, index) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), largeModFile(index));
  });
  writeFileSync(join(folder, 'mod.xml'), '<mod id="large"/>\n');
  return files;
}
