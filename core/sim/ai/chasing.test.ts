import { expect, it } from 'vitest';
import { battleOf, ordered, unit } from '../../../tests/support/battle';
import { WARSHIPS } from '../../../tests/support/routs';

const runner = (type) => ordered(`${type} red runner`, 1500, 0, '<move x="90000" y="0"/>');
const played = (inside) => battleOf(inside, WARSHIPS).run(10);

it('a ship holds rather than chase what it cannot catch', () => {
  expect(played(unit('cutter blue') + runner('hare')).unit('blue').speed).toBeLessThan(1);
});

it('it chases what it can catch', () => {
  expect(played(unit('cutter blue') + runner('slug')).unit('blue').vx).toBeGreaterThan(50);
});

it('it turns to an enemy that is farther off', () => {
  const fight = played(unit('cutter blue') + runner('hare') + unit('fort red fort', -9000));
  expect(fight.unit('blue').vx).toBeLessThan(-90);
  expect(fight.events('target', { unit: 'blue', mount: undefined }).map(({ target }) => target)).toEqual([
    'runner',
    'fort',
  ]);
});

it('it chases when it is ordered to', () => {
  const fight = played(ordered('cutter blue', 0, 0, '<attack target="runner"/>') + runner('hare'));
  expect(fight.unit('blue').vx).toBeGreaterThan(90);
});

it('it takes up the chase when the enemy stops', () => {
  const fight = played(
    unit('cutter blue') + ordered('hare red runner', 1500, 0, '<move x="4000" y="0"/><hold/>'),
  );
  expect(fight.run(8).unit('blue').vx).toBeGreaterThan(90);
});
