import { Linker } from '../core/content/link';
import { readHeader } from '../core/content/mod';
import { parseModFile } from '../core/content/mod-file';
import { nextRandom, seedRandom } from '../core/math/random';
import { viewScenario } from '../core/scenario/view';
import type { Battle } from '../core/sim/battle';
import { setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { parseXml } from '../core/xml/parse';

export type Layout = 'mingled' | 'far apart';

const SPACING = 220;
/** Between the near edges of two fleets that start far apart. */
const GAP = 12_000;

/**
 * Ships with two turrets, which last through a benchmark. Far apart, they carry long guns that fire
 * slowly, so that about three shots a ship are in flight there too.
 */
function definitions(layout: Layout, depth: number): string {
  const reach = GAP + 2 * depth;
  const gun =
    layout === 'mingled'
      ? 'range="1200" speed="500" reload="0.9" spread="6"'
      : `range="${reach}" speed="${Math.round((GAP + depth / 2) / 6)}" reload="3.6" spread="1"`;
  return `<definitions>
    <weapon id="gun" damage="10" ${gun}/>
    <turret id="fore" weapon="gun" turn-rate="120"/>
    <turret id="aft" weapon="gun" turn-rate="120" role="defense"/>
    <ship id="ship">
      <hull radius="30" shape="30,0 12,9 -8,12 -20,19 -13,0 -20,-19 -8,-12 12,-9"/>
      <engine speed="140" acceleration="50" turn-rate="60"/>
      <section id="command" health="3000" armor="100"/>
      <section id="main" health="3000" armor="100"/>
      <mount id="fore" turret="fore" x="10" arc="300"/>
      <mount id="aft" turret="aft" x="-8"/>
      <tactics range="600"/>
    </ship>
  </definitions>`;
}

/** More attributes for the unit with some number, and more elements for the scenario. */
export interface Extras {
  attributes(unit: number): string;
  elements: string;
}

/** Two fleets on a jittered grid, shuffled together or in two blocks: their mod's file and their units. */
export function fleets(ships: number, layout: Layout, extras?: Extras): { types: string; units: string } {
  const random = seedRandom(ships);
  const rows = Math.ceil(Math.sqrt(ships));
  const units = Array.from({ length: ships }, (_, i) => {
    const isRed = layout === 'mingled' ? nextRandom(random) < 0.5 : i >= ships / 2;
    const x =
      (Math.floor(i / rows) + nextRandom(random) * 0.6) * SPACING +
      (layout === 'far apart' && isRed ? GAP : 0);
    const y = ((i % rows) + nextRandom(random) * 0.6) * SPACING;
    return `<unit ${extras?.attributes(i) ?? ''} type="ship" faction="${isRed ? 'red' : 'blue'}" x="${Math.round(x)}" y="${Math.round(y)}" heading="${isRed ? 180 : 0}"/>`;
  });
  return { types: definitions(layout, (rows * SPACING) / 2), units: units.join('') };
}

export function fleetBattle(ships: number, layout: Layout, extras?: Extras): Battle {
  const { types, units } = fleets(ships, layout, extras);
  return battleFrom(types, units + (extras?.elements ?? ''));
}

/** A battle of blue against red, from a mod's file and the inside of a scenario. */
export function battleFrom(types: string, elements: string): Battle {
  const files = [parseModFile('bench/ships.xml', types)];
  const mod = {
    ...readHeader('bench', parseXml('mod.xml', '<mod id="bench"/>'), ''),
    files,
    assets: new Map<string, string>(),
  };
  const { document } = parseXml(
    'battle.xml',
    `<scenario spectate="true"><faction id="blue"/><faction id="red"/>${elements}</scenario>`,
  );
  if (!document) throw new Error('the scenario is not well-formed');
  return startBattle(
    setUp(viewScenario(document, { catalog: new Linker().link([mod]).catalog, home: 'bench' })),
    [],
  );
}
