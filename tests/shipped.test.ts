import { beforeAll, describe, expect, it } from 'vitest';
import { entriesIn } from '../core/content/catalog';
import { weapon } from '../core/content/definitions/weapon';
import { quantile } from '../core/lab/statistics';
import { pairsOf } from '../scripts/roster-odds';
import { LINES } from '../scripts/scenarios/lines';
import { playOut } from '../scripts/scenarios/player';
import { shippedScenario } from '../scripts/scenarios/shipped-scenario';
import { battleIn, SIDES, unit, viewOf, watch } from './support/battle';
import { catalog, files, messages } from './support/shipped';

const TUTORIAL = 'core/scenarios/basic-training.xml';
const LARGEST = 'core/scenarios/the-thousand.xml';
const SHOWPIECES = ['core/scenarios/grandmother.xml', 'core/scenarios/proving-ground.xml'];
const CHALLENGES = Object.keys(LINES);

const isWon = ({ ending }) => ending().outcome === 'victory';
const winRate = (played) => played.filter(isWon).length / played.length;
const series = new Map();

/**
 * Plays one seed after another until wins or losses lead by two, so that no lucky one carries a claim.
 * A scenario that is won nine times in ten comes out as lost once in eighty. `npm run scenarios` measures the rates.
 */
async function untilDecided(path, line = undefined) {
  const key = `${path} ${Boolean(line)}`;
  if (!series.has(key)) {
    const start = await shippedScenario(path);
    const played = [];
    while (Math.abs(2 * played.filter(isWon).length - played.length) < 2) {
      played.push(watch(start(played.length + 1)));
      playOut(played.at(-1).battle, line);
    }
    series.set(key, played);
  }
  return series.get(key);
}

const alone = (path) => untilDecided(path);
const led = (path) => untilDecided(path, LINES[path]);
const all = async (paths, play) => (await Promise.all(paths.map(play))).flat();
const battles = () => [...series].flatMap(([key, played]) => (key.startsWith('core/') ? played : []));

beforeAll(async () => {
  await all([...CHALLENGES, ...SHOWPIECES], alone);
  await all(CHALLENGES, led);
}, 600_000);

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

  it('has a line of play for every scenario but the tutorial and the showpieces', () => {
    const paths = Object.keys(files).flatMap((name) => (name.startsWith('scenarios') ? `core/${name}` : []));
    expect(paths.filter((path) => !CHALLENGES.includes(path)).sort()).toEqual(
      [TUTORIAL, LARGEST, ...SHOWPIECES].sort(),
    );
  });

  it.each(CHALLENGES)('has %s lost by the crews alone', async (path) => {
    expect(winRate(await alone(path))).toBeLessThan(0.5);
  });

  it.each(CHALLENGES)('has %s won by its line of play, typically within six minutes', async (path) => {
    const played = await led(path);
    const times = played.map(({ ending }) => ending().seconds).sort((a, b) => a - b);
    expect(winRate(played)).toBeGreaterThan(0.5);
    expect(quantile(times, 0.5)).toBeLessThanOrEqual(360);
  });

  it('has, in all, at most a fifth won by the crews alone, and at least four fifths by the lines', async () => {
    expect(winRate(await all(CHALLENGES, alone))).toBeLessThanOrEqual(0.2);
    expect(winRate(await all(CHALLENGES, led))).toBeGreaterThanOrEqual(0.8);
  });

  it.each(SHOWPIECES)('has %s won for a player who only watches', async (path) => {
    expect(winRate(await alone(path))).toBeGreaterThan(0.5);
  });

  it('brings 1,000 ships to blows within a quarter of a minute in its largest battle', async () => {
    const largest = watch((await shippedScenario(LARGEST))(1));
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

  it('hands stations over with their base', async () => {
    const taken = (await led('core/scenarios/cinder-rock.xml')).map(({ events }) => events('capture'));
    const withStations = taken.filter((captures) =>
      captures.slice(0, -1).some(({ unit }) => unit === 'cinder-rock'),
    );
    expect(withStations.length).toBeGreaterThanOrEqual(taken.length / 2);
  });
});
