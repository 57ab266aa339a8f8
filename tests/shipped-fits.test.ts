import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { entriesIn } from '../core/content/catalog';
import { fitsOf } from '../core/content/fits/choices';
import { rostersOf } from '../core/scenario/generators/rosters';
import { warshipByKey } from '../core/scenario/generators/warships';
import { winsOf } from '../scripts/roster-odds';
import { catalog } from './support/shipped';

const costOf = (fleet) =>
  Object.entries(fleet).reduce(
    (sum, [id, count]) => sum + count * warshipByKey(catalog, `core:${id}`).cost,
    0,
  );

const side = (faction, fleet) => ({
  faction,
  fills: false,
  picks: Object.entries(fleet).map(([ship, count]) => ({ ship, count })),
});

const SEEDS = Array.from({ length: 10 }, (_, i) => i + 1);

function winRate(faction, fleet, enemy) {
  return winsOf(catalog, [side(faction, fleet), enemy], 1000, SEEDS) / SEEDS.length;
}

describe('the shipped fits', () => {
  it('are two for every warship, besides its stock fit, and its navy fields them', () => {
    for (const { ships, designs } of rostersOf(catalog))
      for (const { entry } of ships.filter(({ entry }) => entry.value.class !== 'transport')) {
        const fits = fitsOf(catalog, entry.key)
          .filter(({ value }) => value.ship === entry.key)
          .map(({ key }) => key);
        expect(fits, entry.key).toHaveLength(2);
        expect(designs.flatMap(({ fit }) => fit?.key ?? [])).toEqual(expect.arrayContaining(fits));
      }
  });

  it('cost what the manual says, and so do their hulls', () => {
    const page = readFileSync(new URL('../docs/core-mod.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
    const designs = rostersOf(catalog).flatMap(({ designs }) => designs.filter(({ fit }) => fit));
    for (const { entry, fit, cost } of designs) {
      const row = page.split('\n').find((line) => line.startsWith(`| ${entry.value.name} |`));
      expect(row).toContain(`| ${entry.value.cost.toLocaleString('en')} |`);
      expect(row).toContain(`${fit.value.name} ${cost.toLocaleString('en')}`);
    }
  });

  it('use every upgrade', () => {
    const used = [...entriesIn(catalog, 'fit').values()].flatMap(({ value }) => value.upgrades);
    expect(new Set(used)).toEqual(new Set(entriesIn(catalog, 'upgrade').keys()));
  });

  it.each([
    {
      counter: 'railguns counter the shields of the Choir',
      faction: 'concord',
      before: { 'sentinel-opener': 3 },
      after: { 'sentinel-breaker': 3 },
      enemy: side('choir', { cantor: 2, 'anthem-precentor': 1, chime: 1 }),
    },
    {
      counter: 'cutters counter the armor of the Reavers',
      faction: 'concord',
      before: { 'sentinel-breaker': 3 },
      after: { 'sentinel-opener': 3 },
      enemy: side('reavers', { ravager: 1, mantis: 3 }),
    },
  ])('turn a lost fight into a won one at the same cost: $counter', ({ faction, before, after, enemy }) => {
    expect(costOf(after)).toBe(costOf(before));
    expect(winRate(faction, before, enemy)).toBeLessThanOrEqual(0.3);
    expect(winRate(faction, after, enemy)).toBeGreaterThanOrEqual(0.7);
  });
});
