import { describe, expect, it } from 'vitest';
import { weapon } from '../core/content/definitions/weapon';
import { battleIn, viewOf } from './support/battle';
import { catalog, files, messages, MISSIONS } from './support/shipped';

const TUTORIAL = 'scenarios/basic-training.xml';
const LARGEST = 'scenarios/the-thousand.xml';
const scenarios = Object.keys(files).filter(
  (name) => name.startsWith('scenarios') && ![TUTORIAL, LARGEST, ...Object.values(MISSIONS)].includes(name),
);

function started(name) {
  return battleIn(viewOf(files[name], { catalog, home: 'core' }));
}

const battles = new Map();
function played(name) {
  if (!battles.has(name)) battles.set(name, started(name).run());
  return battles.get(name);
}

/** The different values that a field has in the events of a type, in all the scenarios. */
function seen(type, field) {
  return new Set(scenarios.flatMap((name) => played(name).events(type)).map((event) => event[field]));
}

function defined(tag) {
  return catalog.entries.map(({ value }) => value).filter((value) => value.tag === tag);
}

describe('the shipped mod', { timeout: 60_000 }, () => {
  it('has no error and no warning', () => {
    expect(messages).toEqual([]);
  });

  it.each(scenarios)('plays %s to a victory in one to four minutes', (name) => {
    const { outcome, seconds } = played(name).ending();
    expect(outcome).toBe('victory');
    expect(seconds).toBeGreaterThanOrEqual(60);
    expect(seconds).toBeLessThanOrEqual(240);
  });

  it('brings 1,000 ships to blows within a quarter of a minute in its largest battle', () => {
    const largest = started(LARGEST);
    expect(largest.battle.state.roster).toHaveLength(1000);
    expect(largest.run(15).events('hit').length).toBeGreaterThan(0);
  });

  it.each(
    `target fire hit damage intercept module status manoeuvre surrender capture launch recover spawn
     ability perk trigger objective message end`.split(/\s+/),
  )('shows the event %s', (type) => {
    expect(seen(type, 'type').size).toBe(1);
  });

  it('hits with every weapon, and they are of every kind', () => {
    const weapons = defined('weapon');
    expect(seen('hit', 'weapon')).toEqual(new Set(weapons.map(({ id }) => id)));
    expect(new Set(weapons.map(({ kind }) => kind))).toEqual(new Set(weapon.shape.kind.unwrap().options));
  });

  it('uses every rung of the ladder of abilities, and every perk', () => {
    const used = seen('ability', 'ability');
    const effects = defined('ability').flatMap(({ id, effects }) => (used.has(id) ? effects : []));
    expect(new Set(effects.map(({ tag }) => tag))).toEqual(
      new Set(['try-escape', 'add-stat', 'remove-perk', 'add-perk', 'inflict-damage', 'defend']),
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
    const taken = [...seen('capture', 'unit')];
    expect(taken[0]).toBe('cinder-rock');
    expect(taken.length).toBeGreaterThan(1);
  });
});
