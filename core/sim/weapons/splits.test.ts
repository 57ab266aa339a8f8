import { expect, it, onTestFinished } from 'vitest';
import { unit } from '../../../tests/support/battle';
import { damageTaken, expectToResume, oneShot } from '../../../tests/support/warheads';
import { LIMITS } from '../../limits';

const RED = unit('bastion red', 1000);
const shell = (split, own = '') => [`damage="1000" ${own}`, `<split weapon="piece" ${split}/>`];
const piece = (attributes = '', inside = '') =>
  `<weapon id="piece" damage="7" ${attributes}>${inside}</weapon>`;

it.each(['bullet', 'beam', 'rocket', 'missile', 'torpedo'])(
  'a shell splits into %ss near an enemy',
  (kind) => {
    const fight = oneShot(shell('count="5" distance="200" spread="4"'), RED, piece(`kind="${kind}"`)).run(4);
    expect(fight.events('split')).toMatchObject([{ weapon: 'shell', count: 5, x: expect.closeTo(786) }]);
    expect(fight.events('hit', { weapon: 'piece', mount: 'gun', via: 'fragment' })).toHaveLength(5);
    expect(damageTaken(fight)).toEqual({ red: 35 });
    expect([fight.battle.units.shotsFired[0], fight.battle.units.hits[0]]).toEqual([5, 5]);
  },
);

it('the pieces fan out over the spread', () => {
  const fight = oneShot(shell('count="4" spread="80"'), RED, piece('speed="10"')).run(1.5);
  const { vx, vy, count } = fight.battle.shots;
  const slices = Array.from({ length: count }, (_, i) =>
    Math.floor((Math.atan2(vy[i], vx[i]) * 9) / Math.PI),
  );
  expect(slices).toEqual([-2, -1, 0, 1]);
});

it('a shell that meets nothing splits at the end of its range, and guided pieces find an enemy', () => {
  const fight = oneShot(shell('count="2"'), RED, piece('kind="missile" range="3000"')).run(0.5);
  fight.battle.units.y[1] = 1500;
  fight.run(10);
  expect(fight.events('split')[0].x).toBeCloseTo(2000);
  expect(damageTaken(fight)).toEqual({ red: 14 });
});

it('pieces split again, also after a save', () => {
  const pieces = `${piece('', '<split weapon="grain" count="3" distance="100" spread="0"/>')}<weapon id="grain" damage="1"/>`;
  const fight = oneShot(shell('count="2" distance="600" spread="0"', 'kind="missile"'), RED, pieces).run(1.3);
  expect(fight.battle.shots.count).toBe(2);
  expectToResume(fight, 2);
  expect(damageTaken(fight)).toEqual({ red: 6 });
});

it('there are no more pieces than the limit on shots in flight has room for', () => {
  const { shotsInFlight } = LIMITS;
  onTestFinished(() => void (LIMITS.shotsInFlight = shotsInFlight));
  LIMITS.shotsInFlight = 3;
  const fight = oneShot(shell('count="9" spread="0"'), RED, piece()).run(3);
  expect(damageTaken(fight)).toEqual({ red: 21 });
  expect(fight.battle.state.heldFireAt).toBeDefined();
});
