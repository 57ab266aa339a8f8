import { definitions } from '../../core/content/definitions/kinds';
import { specsBelow } from '../../core/content/fields/spec';
import { Linker, type Linked } from '../../core/content/link';
import { readHeader } from '../../core/content/mod';
import { parseModFile } from '../../core/content/mod-file';
import { seedRandom } from '../../core/math/random';
import { checkScenario } from '../../core/scenario/checks';
import { scenario } from '../../core/scenario/elements/scenario';
import { viewScenario } from '../../core/scenario/view';
import type { Battle } from '../../core/sim/battle';
import { setUp } from '../../core/sim/setup';
import { startBattle } from '../../core/sim/start';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { Dice } from './dice';
import { randomDefinitions } from './random-definitions';
import { RANDOM_UPGRADES, randomFits } from './random-fits';
import { randomScenario } from './random-scenario';

export interface RandomBattle {
  /** Whether its numbers go to the ends of their ranges. */
  wild: boolean;
  definitions: string;
  scenario: string;
  battle: Battle;
}

/** A battle of valid files that uses any feature. Those of odd seeds keep to ordinary numbers. */
export function randomBattle(seed: number): RandomBattle {
  const random = seedRandom(seed);
  const wildness = [0.03, 0, 0.25, 0][seed % 4];
  const d = new Dice(random, specsBelow([definitions]), wildness);
  // Trade and warheads have dice of their own, so that a change to them leaves the rest of each battle as it is.
  const market = new Dice(seedRandom(~seed), specsBelow([scenario, definitions]), wildness);
  const armoury = new Dice(seedRandom(seed + 0x10000), specsBelow([definitions]), wildness);
  const xml = randomDefinitions(d, market, armoury);
  const header = readHeader('random', parseXml('mod.xml', '<mod id="random"/>'), '');
  const linker = new Linker();
  const files = [
    parseModFile('random/definitions.xml', xml),
    parseModFile('random/upgrades.xml', RANDOM_UPGRADES),
  ];
  const link = (): Linked => linker.link([{ ...header, files, assets: new Map() }]);
  // So have fits, which are drawn for the hulls as they have come out.
  const yard = new Dice(seedRandom(seed ^ 0x5f17), [], 0);
  const fits = randomFits(yard, link().catalog);
  files.push(parseModFile('random/fits.xml', fits));
  const { catalog, diagnostics } = link();
  const refuse = (found: Parameters<typeof isError>[0][]): void => {
    if (found.some(isError)) throw new Error(found.filter(isError).map(fullMessage).join('\n'));
  };
  refuse(diagnostics);
  const laidOut = randomScenario(
    new Dice(random, specsBelow([scenario]), wildness),
    market,
    yard,
    catalog,
    seed,
  );
  const { document, fault } = parseXml('random/scenario.xml', laidOut);
  if (!document) throw new Error(fullMessage(fault));
  const view = viewScenario(document, { catalog, home: 'random' });
  refuse(checkScenario(view));
  return {
    wild: wildness > 0,
    definitions: [xml, RANDOM_UPGRADES, fits].join('').replace(/<\/definitions>\s*<definitions>/g, ''),
    scenario: laidOut,
    battle: startBattle(setUp(view), []),
  };
}
