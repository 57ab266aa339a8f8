import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { nextRandom, seedRandom, type Random } from '../core/math/random';
import { writeLargeMod } from './large-mod';
import { run } from './measure';
import { writeNaevData } from './naev-data';

/** The usual inputs. The large ones are ten times these. */
export const USUAL = {
  modFiles: 300,
  scenarios: 10,
  units: 300,
  triggers: 30,
  goods: 20,
  zippedFiles: 100,
  naevShips: 150,
  points: 5000,
};
export type Sizes = typeof USUAL;

const SQUADRON = 10;
/** Room for the largest of the core mod's ships. */
const SPACING = 1000;

function many(count: number, make: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => make(index)).join('\n');
}

/** The core mod's ships as they are written. */
function coreShips(): { id: string; hasDeck: boolean }[] {
  return readdirSync('mods/core', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.xml') && !file.startsWith('scenarios'))
    .sort()
    .flatMap((file) => readFileSync(join('mods/core', file), 'utf8').split('<ship id="').slice(1))
    .filter((text) => !/^[^>]*abstract=/.test(text))
    .map((text) => ({ id: `core:${text.split('"')[0]}`, hasDeck: /<deck.*<\/ship>/s.test(text) }));
}

function trigger(index: number, units: number, random: Random): string {
  const below = (count: number): number => Math.floor(nextRandom(random) * count);
  const group = `squadron-${below(units / SQUADRON)}`;
  const unit = `u${below(units)}`;
  const when = [
    `<time after="${below(300)}"/>`,
    `<count group="${group}" at-most="${below(SQUADRON)}"/>`,
    `<distance group="${group}" to="${unit}" within="${500 + below(900)}"/>`,
  ];
  return `<trigger id="t${index}" name="Turn of events ${index}"><when>${when[index % when.length]}</when>
    <do><message from="${unit}" text="Report ${index}."/><orders group="${group}"><move x="${below(4000)}" y="${below(4000)}"/></orders></do></trigger>`;
}

/** Two fleets in squadrons, half of them the core mod's ships, with scenery, triggers and a market. */
function scenario(name: string, { units, triggers, goods }: Sizes, types: string[][]): string {
  const random = seedRandom(units + triggers);
  const rows = Math.ceil(Math.sqrt(units));
  const jitter = (): number => Math.round(nextRandom(random) * 60);
  const unit = (index: number): string => {
    const isRed = index >= units / 2;
    const among = types[index % types.length];
    const x = Math.floor(index / rows) * SPACING + jitter();
    const place = `x="${x}" y="${(index % rows) * SPACING + jitter()}" heading="${isRed ? 180 : 0}"`;
    const orders = index % 7 ? '' : `<orders><move x="${x + jitter() * 20}" y="0"/><hold/></orders>`;
    return `<unit id="u${index}" type="${among[Math.floor(nextRandom(random) * among.length)]}" faction="${isRed ? 'red' : 'blue'}" ${place} group="squadron-${Math.floor(index / SQUADRON)}">${orders}</unit>`;
  };
  return `<scenario name="${name}" format="1" briefing="${units} ships meet.">
    <requires mod="core"/><requires mod="large"/>
    <faction id="blue" player="true" credits="5000"/><faction id="red"/><faction id="traders" neutral="true"/>
    ${many(units, unit)}
    <unit id="bazaar" type="large:bazaar" faction="traders" x="-900" y="0"><market>
    ${many(goods, (i) => `<sells item="large:good-${i}" price="${1 + jitter()}" amount="50"/>`)}</market></unit>
    ${many(units / SQUADRON, (i) => `<prop type="core:rock" x="${(i % rows) * SPACING}" y="${-900 - Math.floor(i / rows) * SPACING - jitter()}"/>`)}
    ${many(triggers, (i) => trigger(i, units, random))}
    </scenario>`;
}

/** Fills a workspace: the mod `large` in its home, `fleets.xml`, `extra.zip` and Naev's `dat`. */
export function writeInputs(folder: string, sizes: Sizes): void {
  const mod = join(folder, '.home', 'mods', 'large');
  writeLargeMod(mod, sizes.modFiles);
  const core = coreShips();
  const types = [
    core.map(({ id }) => id),
    Array.from({ length: sizes.modFiles }, (_, i) => `large:ship-${i}`),
  ];
  writeFileSync(join(mod, 'mod.xml'), '<mod id="large"><requires mod="core"/></mod>');
  writeFileSync(
    join(mod, 'flagship.xml'),
    `<definitions><ship id="flagship" name="Flagship" extends="${core.find(({ hasDeck }) => hasDeck)?.id}"/>
    <ship id="bazaar" extends="ship-3"><hull cargo="100000"/></ship>
    ${many(sizes.goods, (i) => `<item id="good-${i}" name="Good ${i}" mass="${1 + (i % 5)}" stackable="true"/>`)}</definitions>`,
  );
  mkdirSync(join(mod, 'scenarios'));
  for (let i = 0; i < sizes.scenarios; i++) {
    const small = { ...sizes, units: SQUADRON * (1 + (i % 12)), triggers: i % 9, goods: 3 };
    writeFileSync(join(mod, 'scenarios', `${i}.xml`), scenario(`Affair ${i}`, small, types));
  }
  writeFileSync(join(folder, 'fleets.xml'), scenario('Fleets', sizes, types));
  writeNaevData(join(folder, 'dat'), sizes.naevShips);
  writeLargeMod(join(folder, 'extra'), sizes.zippedFiles);
  writeFileSync(join(folder, 'extra', 'mod.xml'), '<mod id="extra"/>');
  run(process.execPath, [resolve('dist/cli/sandtable.js'), 'pack', 'extra', '--out', 'extra.zip'], folder);
}
