import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleIn, ship, station, trigger, viewOf } from '../../../tests/support/battle';
import { catalogOf } from '../../../tests/support/content';
import { armed, CATALOGS, GUN, MOUNT, twin } from '../../../tests/support/odd-catalogs';
import { catalog as shipped } from '../../../tests/support/shipped';
import { printXml } from '../../xml/tree';
import { checkScenario } from '../checks';
import { MOST_SEED } from '../elements/scenario';
import { generateBounty } from './bounty';
import { DIFFICULTIES, MOST_HUNTS } from './bounty-terms';
import { CannotGenerate } from './rosters';

const anyOptions = fc.record({
  seed: fc.integer({ min: 0, max: MOST_SEED }),
  difficulty: fc.constantFrom(...Object.keys(DIFFICULTIES)),
  hunts: fc.integer({ min: 1, max: MOST_HUNTS }),
});

function textOf(catalog, options = {}) {
  return printXml(generateBounty(catalog, { seed: 1, difficulty: 'normal', hunts: 1, ...options }).document);
}

function playWith(extra, options = {}) {
  const text = textOf(shipped, options).replace('</scenario>', `${extra}</scenario>`);
  return {
    reward: Number(/reward is (\d+)/.exec(text)[1]),
    ...battleIn(viewOf(text, { catalog: shipped })).run(),
  };
}

describe('the bounty generator', { timeout: 60_000 }, () => {
  it.each(Object.entries(CATALOGS))('makes hunts without a finding from %s', (_, catalog) => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const view = viewOf(textOf(catalog, options), { catalog });
        expect(checkScenario(view).map(({ message }) => message)).toEqual([]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('gives the same bytes for a seed in any load order, and others for another seed', () => {
    const [forth, back] = [catalogOf(twin('one'), twin('two')), catalogOf(twin('two'), twin('one'))];
    const texts = (catalog) => [1, 2, 3, 4, 5].map((seed) => textOf(catalog, { seed }));
    expect(texts(forth)).toEqual(texts(back));
    expect(new Set(texts(forth)).size).toBe(5);
    expect(textOf(forth)).toMatch(/type="one:cutter"/);
  });

  it('keeps the gang at each difficulty, and sends fewer points after it for more pay', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) => textOf(shipped, { difficulty }));
    const gang = (text) => [...text.matchAll(/<unit id="(?:target|escort).*?faction/g)].map(([each]) => each);
    const points = (text) =>
      viewOf(text, { catalog: shipped }).scenario.units.reduce(
        (sum, { type }) =>
          sum + shipped.entries.find(({ key, space }) => key === type && space === 'ship').value.cost,
        0,
      );
    const reward = (text) => Number(/reward is (\d+)/.exec(text)[1]);
    expect(gang(easy).length).toBeGreaterThan(1);
    expect(gang(hard)).toEqual(gang(easy));
    expect(points(hard)).toBeLessThan(points(easy));
    expect(reward(hard)).toBeGreaterThan(reward(easy));
  });

  it('fields a carrier for its craft, and never an unarmed ship or a station', () => {
    const catalog = catalogOf(
      GUN +
        armed('craft') +
        ship('carrier', '<hangar id="bay" ship="craft"/>') +
        ship('barge') +
        station('fort', MOUNT) +
        '<faction id="navy" roster="carrier barge fort"/>',
    );
    const types = [1, 2, 3].flatMap((seed) => [
      ...textOf(catalog, { seed }).matchAll(/<unit .*?type="(.*?)"/g),
    ]);
    expect(new Set(types.map(([, type]) => type))).toEqual(new Set(['carrier']));
  });

  it.each([
    ['nothing', ''],
    ['an unarmed ship', ship('barge')],
    ['an armed station', GUN + station('fort', MOUNT)],
    ['a ship that cannot move', GUN + ship('hulk', MOUNT, 'speed="0"')],
    ['a harmless gun', `<weapon id="gun" damage="0"/>${armed('cutter')}`],
  ])('refuses mods with %s', (_, definitions) => {
    expect(() => textOf(catalogOf(definitions))).toThrow(CannotGenerate);
    expect(() => textOf(catalogOf(definitions))).toThrow('No loaded mod has an armed ship that can move');
  });

  it('pays for each hunt, and is won after the last', () => {
    const smite = trigger('<time after="0"/>', '<damage faction="outlaws" amount="1e9"/>', 'repeat="true"');
    const { reward, events, ending } = playWith(smite, { hunts: 3 });
    expect(events('pay').map(({ amount }) => amount)).toEqual([reward, reward, reward]);
    expect(
      events('message')
        .map(({ text }) => text)
        .join(),
    ).toContain(`${reward} credits, and ${3 * reward} in all.`);
    expect(textOf(shipped, { hunts: 3 })).toContain(`up to ${3 * reward} credits in all`);
    expect(ending()).toMatchObject({ outcome: 'victory', reason: 'All primary objectives are complete.' });
  });

  it('pays half for a target that gets away', () => {
    const escorts = [1, 2, 3, 4, 5, 6, 7]
      .filter((i) => textOf(shipped).includes(`"escort-${i}"`))
      .map((i) => `<damage unit="escort-${i}" amount="1e9"/>`);
    const rout = `${escorts.join('')}<orders faction="hunters"><hold/></orders><orders unit="target"><flee/></orders>`;
    const { reward, events } = playWith(trigger('<time after="2"/>', rout));
    expect(events('pay').map(({ amount }) => amount)).toEqual([reward / 2]);
    expect(events('objective', { id: 'no-escape' }).at(-1).state).toBe('failed');
  });

  it('is lost with the hunters', () => {
    const { events, ending } = playWith(
      trigger('<time after="3"/>', '<damage faction="hunters" amount="1e9"/>'),
    );
    expect(ending()).toMatchObject({
      outcome: 'defeat',
      reason: "The player's side has no active unit left.",
    });
    expect(events('pay')).toEqual([]);
  });
});
