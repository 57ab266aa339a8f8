import { expect, it } from 'vitest';
import { unit } from '../../../tests/support/battle';
import { repeated } from '../../../tests/support/content';
import { damageTaken, expectToResume, oneShot } from '../../../tests/support/warheads';

const ROW = repeated(4, (i) => unit(`bastion red r${i}`, 300 + 100 * i));

it.each(['speed="150"', 'speed="100000"', 'kind="beam"', 'kind="rocket"', 'kind="missile"'])(
  'a shot with %s hits as many hulls as it can pierce, each once',
  (shell) => {
    const fight = oneShot(`${shell} pierce="3"`, ROW).run(5);
    expect(damageTaken(fight)).toEqual({ r0: 10, r1: 10, r2: 10 });
    expect(fight.battle.units.hits[0]).toBe(1);
    expect(fight.battle.state.pierced).toBeUndefined();
  },
);

it.each(['bullet', 'beam'])('scenery stops a %s that could pierce more', (kind) => {
  const units = `${unit('bastion red a', 300) + unit('bastion red b', 900)}<prop type="rock" x="600" y="0"/>`;
  expect(damageTaken(oneShot(`kind="${kind}" pierce="3"`, units).run(3))).toEqual({ a: 10 });
});

it('a shot that is saved inside a hull does not hit that again', () => {
  const fight = oneShot('speed="100" pierce="2"', ROW).run(3);
  expect(fight.battle.shots.x[0]).toBeCloseTo(300, -1);
  expectToResume(fight, 3);
  expect(damageTaken(fight)).toEqual({ r0: 10, r1: 10 });
});
