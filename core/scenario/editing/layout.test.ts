import { describe, expect, it } from 'vitest';
import { battleIn, settingOf, SIDES, unit, viewOf } from '../../../tests/support/battle';
import { catalogOf, mod } from '../../../tests/support/content';
import { distance } from '../../math/vector';
import { bodiesOf } from '../bodies';
import { checkScenario } from '../checks';
import { formationPoses, FORMATIONS } from './formations';
import { MOST_STREWN, terrainOf } from '../terrain';
import { viewScenario } from '../view';

const setting = settingOf(`
  <base id="rock-base"/><scenery id="pebble" radius="30"/>
  <environment id="field" scatter="rock pebble" density="6"/>
  <environment id="open"/><environment id="murk" sensor-range="100"/>`);
const scenario = (inside, root = '') => viewOf(`<scenario ${root}>${SIDES}${inside}</scenario>`, setting);
const DUEL = unit('scout blue', -1000) + unit('scout red', 1000);
const leastGap = (some, others) =>
  Math.min(
    ...some.map((a) =>
      Math.min(
        ...others.map((b) => (a === b ? Infinity : distance(a, b) - (a.radius ?? 0) - (b.radius ?? 0))),
      ),
    ),
  );

it.each(FORMATIONS)('a %s keeps its ships one spacing apart', (shape) => {
  for (const count of [2, 3, 10, 31]) {
    const poses = formationPoses(shape, count, 100, { x: 50, y: -20, heading: 40 });
    expect(poses).toHaveLength(count);
    expect(leastGap(poses, poses)).toBeGreaterThan(99.9);
    expect(leastGap(poses, poses)).toBeLessThan(115);
  }
});

describe('an environment', () => {
  const field = scenario(`${DUEL}<prop type="rock" y="500"/>`, 'environment="field"');

  it('scatters scenery that touches nothing', () => {
    const rocks = terrainOf(field);
    expect(rocks.length).toBeGreaterThan(150);
    expect(leastGap(rocks, rocks)).toBeGreaterThan(0);
    expect(leastGap(rocks, bodiesOf(field))).toBeGreaterThanOrEqual(80);
  });

  it('gives the battle the same rocks, and another seed others', () => {
    expect(battleIn(field).battle.setup.scenario.props.slice(1)).toEqual(
      terrainOf(field).map(({ prop }) => prop),
    );
    expect(terrainOf(field, 2)[0]).not.toEqual(terrainOf(field)[0]);
  });

  it('leaves far rocks where they are when a ship moves', () => {
    const moved = scenario(unit('scout blue', -1000, 300) + unit('scout red', 1000), 'environment="field"');
    const east = (view) => terrainOf(view).filter(({ x, y }) => x > 1500 && Math.abs(y) < 1000);
    expect(east(moved)).toEqual(east(field));
  });

  it('fills a region, or clears one', () => {
    const circle = { x: 0, y: 0, radius: 1500 };
    const inside = (view) => terrainOf(view).map((rock) => distance(rock, circle) < 1500);
    expect(new Set(inside(scenario(`${DUEL}<region id="a" radius="1500" environment="field"/>`)))).toEqual(
      new Set([true]),
    );
    expect(
      new Set(
        inside(scenario(`${DUEL}<region id="a" radius="1500" environment="open"/>`, 'environment="field"')),
      ),
    ).toEqual(new Set([false]));
  });

  it('hides what lies in its region', () => {
    const shots = (region) =>
      battleIn(
        scenario(`${unit('scout blue', 0, 5000)}${unit('tower blue a')}${unit('buoy red', 600)}${region}`),
      )
        .run(2)
        .events('fire');
    expect([
      shots('').length,
      shots('<region id="a" x="600" radius="50" environment="murk"/>').length,
    ]).toEqual([1, 0]);
  });

  it('thins out on a vast table', () => {
    const vast = scenario(
      unit('scout blue', -9e6, -9e6) + unit('scout red', 9e6, 9e6),
      'environment="field"',
    );
    expect(terrainOf(vast).length).toBeLessThanOrEqual(MOST_STREWN);
  });
});

const catalog = catalogOf(mod('navy', '<ship id="scout"/>'));

it.each([
  [
    'overlap',
    scenario(
      Array.from({ length: 300 }, (_, i) => unit(`scout ${i % 2 ? 'red' : 'blue'} s${i}`)).join('') +
        '<prop type="rock"/>',
    ),
  ],
  ['no-playable-ship', scenario(unit('scout blue', 0, 0, 'playable="false"') + unit('scout red', 900))],
  ['no-playable-ship', scenario(unit('tower blue') + unit('scout red', 900))],
  [
    'no-playable-ship',
    viewOf(`<scenario><faction id="blue"/><faction id="red"/>${DUEL}</scenario>`, setting),
  ],
  [
    'two-players',
    viewOf(
      `<scenario><faction id="blue" player="true"/><faction id="red" player="true"/>${DUEL}</scenario>`,
      setting,
    ),
  ],
  ['unknown-reference', viewOf(`<scenario>${SIDES}${DUEL}</scenario>`, { catalog })],
  [
    'foreign-base',
    scenario(DUEL + unit('rock-base red home', 0, 2000) + unit('tower blue a', 0, 1000, 'base="home"')),
  ],
  [
    'friendly-target',
    scenario(
      DUEL + unit('scout blue a', 0, 900, 'target="blue"', '<orders><attack target="blue"/></orders>'),
    ),
  ],
])('one click mends %s (case %#)', (code, view) => {
  const [finding] = checkScenario(view);
  expect(finding.code).toBe(code);
  expect(checkScenario(viewScenario(finding.fix.apply(), view))).toEqual([]);
});
