import { describe, expect, it } from 'vitest';
import { rosterKey, rostersOf } from '../core/scenario/generators/rosters';
import { pairsOf, winsOf } from '../scripts/roster-odds';
import { catalog, files } from './support/shipped';
import { SHIPPED, validated } from './support/validation';

const rosters = rostersOf(catalog);
const defined = (tag) => catalog.entries.filter(({ value }) => value.tag === tag);

/** Those that some faction fields, which leaves out what only one scenario needs. */
function fielded(tag) {
  const keys = defined('faction').flatMap(({ value }) => value.roster);
  return defined(tag).flatMap(({ key, value }) => (keys.includes(key) ? [value] : []));
}

describe('the shipped rosters', { timeout: 60_000 }, () => {
  it('have ships of all eight classes, stations and bases, with places and scenarios to fight in', () => {
    expect(fielded('ship').length).toBeGreaterThanOrEqual(24);
    expect(new Set(fielded('ship').map((ship) => ship.class)).size).toBe(8);
    expect(fielded('station').length).toBeGreaterThanOrEqual(6);
    expect(fielded('base').length).toBeGreaterThanOrEqual(3);
    expect(defined('environment').length).toBeGreaterThanOrEqual(4);
    expect(Object.keys(files).filter((name) => name.startsWith('scenarios')).length).toBeGreaterThan(11);
  });

  it('are three, each with every class of warship and a deck on its flagship', () => {
    expect(rosters).toHaveLength(3);
    for (const { ships } of rosters) {
      expect(new Set(ships.map(({ entry }) => entry.value.class)).size).toBe(7);
      expect(ships.at(-1).entry.value.deck).toBeDefined();
    }
  });

  // So few fights catch only a rout. `npm run factions` measures the odds.
  it.each(pairsOf(rosters.map(rosterKey)))('give neither %s nor %s a walkover', (...pair) => {
    const seeds = Array.from({ length: 16 }, (_, i) => i + 1);
    const wins = winsOf(
      catalog,
      pair.map((faction) => ({ faction })),
      1200,
      seeds,
    );
    expect(wins).toBeGreaterThanOrEqual(4);
    expect(wins).toBeLessThanOrEqual(12);
  });
});

it('the shipped mods and their scenarios validate without a warning', async () => {
  expect((await validated(SHIPPED)).diagnostics).toEqual([]);
}, 60_000);
