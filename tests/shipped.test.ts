import { describe, expect, it } from 'vitest';
import { entriesIn } from '../core/content/catalog';
import { weapon } from '../core/content/definitions/weapon';
import { pairsOf } from '../scripts/roster-odds';
import { battleIn, SIDES, unit, viewOf } from './support/battle';
import {
  catalog,
  files,
  medianSeconds,
  messages,
  MISSIONS,
  playedOnEachSeed,
  winRate,
} from './support/shipped';

const TUTORIAL = 'scenarios/basic-training.xml';
const LARGEST = 'scenarios/the-thousand.xml';
const scenarios = Object.keys(files).filter(
  (name) => name.startsWith('scenarios') && ![TUTORIAL, LARGEST, ...Object.values(MISSIONS)].includes(name),
);

function started(name) {
  return battleIn(viewOf(files[name], { catalog, home: 'core' }));
}

const battles = () => scenarios.flatMap(playedOnEachSeed);

/** Every fit of a navy, in a column that faces the middle. */
function everyFit(navy, faction, x) {
  return entriesIn(catalog, 'faction')
    .get(`core:${navy}`)
    .value.roster.flatMap((key) => entriesIn(catalog, 'fit').get(key) ?? [])
    .map(({ id, value }, i) =>
      unit(`${value.ship} ${faction} ${id}`, x, i * 320 - 2500, `fit="${id}" heading="${x < 0 ? 0 : 180}"`),
    )
    .join('');
}

/** No scenario has room for all the fits, so each navy's also fight each other navy's. */
const musters = pairsOf(['concord', 'reavers', 'choir']).map(([one, other]) => {
  const xml = `<scenario>${SIDES}${everyFit(one, 'blue', -1500)}${everyFit(other, 'red', 1500)}</scenario>`;
  return battleIn(viewOf(xml, { catalog, home: 'core' })).run(90);
});

/** The different values that a field has in the events of a type, in all the scenarios on all seeds, and the musters. */
function seen(type, field) {
  return new Set(
    [...battles(), ...musters].flatMap((battle) => battle.events(type)).map((event) => event[field]),
  );
}

function defined(tag) {
  return catalog.entries.map(({ value }) => value).filter((value) => value.tag === tag);
}

describe('the shipped mod', { timeout: 180_000 }, () => {
  it('has no error and no warning', () => {
    expect(messages).toEqual([]);
  });

  // The hardest is won about three times in five, which leaves it under a third of six seeds once in thirty.
  it.each(scenarios)(
    'has %s won on a third of the seeds or more, typically in one to five minutes',
    (name) => {
      const played = playedOnEachSeed(name);
      expect(winRate(played)).toBeGreaterThanOrEqual(1 / 3);
      expect(medianSeconds(played)).toBeGreaterThanOrEqual(60);
      expect(medianSeconds(played)).toBeLessThanOrEqual(300);
    },
  );

  it('has three in four of all its battles won', () => {
    expect(winRate(battles())).toBeGreaterThanOrEqual(0.75);
  });

  it('brings 1,000 ships to blows within a quarter of a minute in its largest battle', () => {
    const largest = started(LARGEST);
    expect(largest.battle.state.roster).toHaveLength(1000);
    expect(largest.run(15).events('hit').length).toBeGreaterThan(0);
  });

  it.each(
    `target fire hit damage intercept module status manoeuvre surrender capture launch recover spawn
     ability perk trigger objective message end blast split mine cloak`.split(/\s+/),
  )('shows the event %s', (type) => {
    expect(seen(type, 'type').size).toBe(1);
  });

  it('hits with every weapon, and they are of every kind', () => {
    const weapons = defined('weapon');
    expect(new Set([...seen('hit', 'weapon'), ...seen('split', 'weapon')])).toEqual(
      new Set(weapons.map(({ id }) => id)),
    );
    expect(new Set(weapons.map(({ kind }) => kind))).toEqual(new Set(weapon.shape.kind.unwrap().options));
  });

  it('has blasts, fragments, piercing, sustained beams, swept mines and hits that pass a shield', () => {
    expect(seen('hit', 'via')).toEqual(new Set([undefined, 'blast', 'fragment', 'pierce', 'sustain']));
    expect([...seen('mine', 'state')]).toEqual(expect.arrayContaining(['triggered', 'swept']));
    expect(seen('hit', 'unshielded')).toContain(true);
    expect(seen('damage', 'cause')).toContain('death-blast');
  });

  it('uses every rung of the ladder of abilities, and every perk', () => {
    const used = seen('ability', 'ability');
    const effects = defined('ability').flatMap(({ id, effects }) => (used.has(id) ? effects : []));
    expect(new Set(effects.map(({ tag }) => tag))).toEqual(
      new Set(['try-escape', 'add-stat', 'remove-perk', 'add-perk', 'inflict-damage', 'defend', 'launch']),
    );
    expect(seen('perk', 'perk')).toEqual(new Set(defined('perk').map(({ id }) => id)));
  });

  it('shows orders, retreat, debris and the ways to leave a fight', () => {
    expect([...seen('manoeuvre', 'manoeuvre')]).toEqual(
      expect.arrayContaining(['attack', 'move', 'guard', 'patrol', 'capture', 'retreat', 'return']),
    );
    expect([...seen('status', 'status')]).toEqual(
      expect.arrayContaining(['disabled', 'surrendered', 'destroyed']),
    );
    expect(seen('damage', 'cause')).toContain('debris');
  });

  it('hands stations over with their base', () => {
    const taken = playedOnEachSeed('scenarios/cinder-rock.xml').map(({ events }) => events('capture'));
    const withStations = taken.filter(([first, ...more]) => first?.unit === 'cinder-rock' && more.length > 0);
    expect(withStations.length).toBeGreaterThanOrEqual(taken.length / 2);
  });
});
