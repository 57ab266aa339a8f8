import { describe, expect, it } from 'vitest';
import { ADRIFT, battleOf, lasting, ship, trigger, unit } from '../../../tests/support/battle';
import { repeated } from '../../../tests/support/content';

/** At 3,000 m/s it flies 600 m between two looks. */
const BOLT = ship('bolt', '', `speed="3000" ${ADRIFT}`);
const REGION = '<region id="gate" x="900" radius="100"/>';

function firings(when, field, speeds) {
  const fight = battleOf(field + REGION + lasting(2) + trigger(when, '<message text="Now."/>'), BOLT);
  for (const [id, vx] of Object.entries(speeds)) fight.push(id, vx, 0);
  return fight.run().events('trigger').length;
}

describe('a fast ship', () => {
  const IN_GATE = '<in-region region="gate" faction="blue"/>';

  it.each([
    [90, 1],
    [110, 0],
  ])('that passes %i m from the middle of a small region fires it %i times', (y, times) => {
    expect(firings(IN_GATE, unit('bolt blue a', 0, y), { a: 3000 })).toBe(times);
  });

  it('is found among many', () => {
    const crowd = repeated(80, (i) => unit(`bolt blue c${i}`, i * 100, 5000));
    expect(firings(IN_GATE, unit('bolt blue a') + crowd, { a: 3000 })).toBe(1);
  });

  it.each([
    [-50, 1],
    [-250, 0],
  ])('counts with another %i m behind only if both are inside at once', (x, times) => {
    const pair = unit('bolt blue a', 100, -30) + unit('bolt blue b', 100 + x, 30);
    expect(firings('<in-region region="gate" count="2"/>', pair, { a: 3000, b: 3000 })).toBe(times);
  });

  it('is near one that it meets head on, and not one that it follows', () => {
    const near = '<distance unit="a" to="b" within="100"/>';
    expect(firings(near, unit('bolt blue a') + unit('bolt blue b', 1800, 60), { a: 3000, b: -3000 })).toBe(1);
    expect(firings(near, unit('bolt blue a') + unit('bolt blue b', -300, 60), { a: 3000, b: 3000 })).toBe(0);
  });
});

it('a unit has not passed through what lies between the origin and where it spawns', () => {
  const spawn = trigger('<time after="0.5"/>', `<spawn>${unit('bolt blue late', 2000)}</spawn>`);
  expect(firings('<in-region region="gate"/>', unit('bolt blue a', 0, 3000) + spawn, {})).toBe(1);
});
