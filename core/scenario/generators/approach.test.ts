import { expect, it } from 'vitest';
import { battleIn, viewOf } from '../../../tests/support/battle';
import { catalogOf } from '../../../tests/support/content';
import { step } from '../../sim/step';
import { printXml } from '../../xml/tree';
import { generateSkirmish } from './skirmish';
import { randomSide, USUAL_SKIRMISH } from './skirmish-terms';

const ship = (id, speed, inside, attributes = '') =>
  `<ship id="${id}" cost="100" ${attributes}><hull radius="20"/><engine speed="${speed}" acceleration="${speed}"/>${inside}</ship>`;
const gun = (weapon) => `<mount id="gun" weapon="${weapon}"/>`;

const catalog = catalogOf(`
  <weapon id="pop" damage="5" range="500"/>
  <weapon id="long" damage="5" range="6000" speed="3000"/>
  <weapon id="lob" kind="rocket" damage="5" range="1500" speed="300" acceleration="100"/>
  <perk id="rush" speed="2" duration="60" cloaks="true"/>
  <ability id="rush" range="0" chance="1"><add-perk perk="rush"/></ability>
  ${ship('plodder', 40, gun('pop'))}
  ${ship('sniper', 40, `${gun('long')}<tactics range="400"/>`)}
  ${ship('racer', 500, gun('pop'))}
  ${ship('lobber', 200, `${gun('lob')}<tactics range="200"/>`)}
  ${ship('rusher', 200, gun('pop'), 'abilities="rush"')}
  ${ship('carrier', 20, '<hangar id="bay" ship="racer" stock="2"/>')}`);

const SHIPS = ['plodder', 'sniper', 'racer', 'lobber', 'rusher', 'carrier'];

function firstShot(seed, fleets, commander) {
  const sides = fleets.map((ids, i) => ({
    ...randomSide(i + 1),
    fills: false,
    picks: ids.map((id) => ({ ship: `test:${id}`, count: 2 })),
  }));
  const { document } = generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed, points: 2000, sides });
  const xml = printXml(document).replaceAll(/commander="\w+"/g, `commander="${commander}"`);
  const { battle, events } = battleIn(viewOf(xml, { catalog }));
  while (!battle.state.result && battle.events.at(-1)?.type !== 'fire' && battle.state.tick < 1200)
    step(battle);
  return events('fire').at(0)?.t ?? Infinity;
}

it.each([2, 3, 4])(
  'a head-on skirmish of %i sides has its first shot after 10 s, and not long after',
  (sides) => {
    for (let seed = 0; seed < 12; seed++) {
      const fleets = Array.from({ length: sides }, (_, side) => [
        SHIPS[(seed + side * Math.floor(seed / 6)) % 6],
        ...(seed % 4 === 3 ? [SHIPS[(seed + 3) % 6]] : []),
      ]);
      const seconds = firstShot(seed, fleets, 'none');
      expect(seconds, String(fleets)).toBeGreaterThanOrEqual(10);
      expect(seconds, String(fleets)).toBeLessThan(40);
      // A commander may take longer, but cannot be quicker.
      expect(firstShot(seed, fleets, 'veteran'), String(fleets)).toBeGreaterThanOrEqual(10);
    }
  },
);
