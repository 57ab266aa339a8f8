import { describe, expect, it } from 'vitest';
import { battleOf, trigger, unit } from '../../../tests/support/battle';

const STANDOFF = unit('drifter blue') + unit('buoy red', 9000);
const SAY = '<message text="Now."/>';
const after = (seconds) => `<time after="${seconds}"/>`;
const times = (fight) => fight.events('trigger').map(({ t }) => t);

describe('a condition', () => {
  it.each([
    ['time', after(2), [2]],
    ['several', after(2) + after(3), [3]],
    ['all', `<all>${after(2)}${after(3)}</all>`, [3]],
    ['any', `<any>${after(2)}${after(3)}</any>`, [2]],
    ['not', `${after(2)}<not>${after(1)}</not>`, []],
    ['in-region', '<in-region region="gate" faction="blue"/>', [4.2]],
    ['in-region, for others', '<in-region region="gate" faction="red"/>', []],
  ])('%s', (_, when, expected) => {
    const fight = battleOf(`${STANDOFF}<region id="gate" x="500" radius="100"/>${trigger(when, SAY)}`);
    expect(times(fight.push('blue', 100, 0).run(6))).toEqual(expected);
  });

  describe.each(['destroyed', 'defeated'])('%s', (tag) => {
    // The tower destroys one a second, from the nearest outward.
    const field =
      unit('tower blue') +
      unit('buoy red a', 100) +
      unit('buoy red b', 200, 0, 'group="pair"') +
      unit('buoy red c', 300, 0, 'group="pair"');
    const spawns = `<spawn id="watched" watch="true">${unit('buoy red d', 400)}</spawn>
      <spawn id="other">${unit('buoy red e', 500)}</spawn>`;

    it.each([
      ['unit="a"', 'a'],
      ['group="pair"', 'c'],
      ['', 'd'],
      ['spawn="other"', 'e'],
      ['unit="e"', 'e'],
      ['faction="red"', 'e'],
    ])('<%s> holds with the loss of %s', (subject, last) => {
      const waiting = trigger(`<${tag} ${subject}/>`, SAY);
      const fight = battleOf(field + trigger(after(1.5), spawns) + waiting).run();
      expect(fight.events('message')[0].t).toBe(fight.events('status', { unit: last })[0].t);
    });
  });
});

describe('a trigger', () => {
  it.each([
    ['fires once', '', [1]],
    ['repeats every second', 'repeat="true"', [1, 2, 3, 4, 5]],
    ['repeats at its interval', 'repeat="true" interval="2"', [1, 3, 5]],
  ])('%s', (_, attributes, expected) => {
    expect(times(battleOf(STANDOFF + trigger(after(1), SAY, attributes)).run(5))).toEqual(expected);
  });

  it('runs in file order, and not after an <end>', () => {
    const triggers = ['<message text="1"/><message text="2"/>', '<message text="3"/><end/>', SAY];
    const fight = battleOf(STANDOFF + triggers.map((each) => trigger(after(1), each)).join('')).run();
    expect(fight.events('message').map(({ text }) => text)).toEqual(['1', '2', '3']);
  });
});

describe('a spawn', () => {
  const spawning = (attributes) => {
    const spawn = `<spawn id="pack" ${attributes}>${unit('drifter red claw', 3000, 40, 'heading="90"')}</spawn>`;
    return battleOf(STANDOFF + trigger(after(1), spawn, 'repeat="true"'));
  };

  it('places its units as written', () => {
    expect(spawning('').run(1).unit('claw')).toMatchObject({ x: 3000, y: 40, heading: 90, status: 'active' });
  });

  it('numbers those that come again, and parts them', () => {
    const fight = spawning('').run(3.5);
    expect(fight.events('spawn', { by: 'pack' }).map((event) => event.unit)).toEqual([
      'claw',
      'claw#2',
      'claw#3',
    ]);
    expect(Math.abs(fight.unit('claw').x - fight.unit('claw#2').x)).toBeGreaterThan(39);
  });

  it('happens once when it is unique', () => {
    expect(spawning('unique="true"').run(5).events('spawn')).toHaveLength(1);
  });
});

it('completes an objective once, and keeps it complete', () => {
  const objectives = `<objective id="early">${after(1)}<not>${after(2)}</not></objective>
    <objective id="late">${after(3)}</objective>`;
  const fight = battleOf(STANDOFF + objectives).run();
  expect(fight.events('objective', { state: 'complete' })).toMatchObject([
    { id: 'early', t: 1 },
    { id: 'late', t: 3 },
  ]);
  expect(fight.ending().outcome).toBe('victory');
});

it('makes ids for what has none, and avoids those that are taken', () => {
  const nameless = '<unit type="buoy" faction="red" x="500"/>';
  const fight = battleOf(unit('buoy blue buoy-1') + nameless + trigger(after(1), SAY)).run(1);
  expect(fight.unit('buoy-2').x).toBe(500);
  expect(fight.events('trigger')[0].id).toBe('trigger-1');
});
