import { expect, it } from 'vitest';
import { battleOf, unit } from '../../../tests/support/battle';
import { hullOfUnit } from '../battle';
import { detonate } from './detonations';

/** A scout whose gun does no harm, and three bastions out of its range. */
function range() {
  const targets = ['a', 'b', 'c'].map((id, i) => unit(`bastion red ${id}`, 9000, i * 500));
  const fight = battleOf(unit('scout blue') + targets.join('')).run(0.1);
  const [gun] = hullOfUnit(fight.battle, 0).guns;
  const on = (target) => ({ shooter: 0, gun, unit: target, missile: -1, x: 9000, y: target });
  const struck = () => fight.events('hit').map(({ target, y }) => `${target} ${y}`);
  return { fight, battle: fight.battle, on, struck };
}

/** Has each hit set off what `next` returns, in the middle of its own effects. */
function chain(battle, next) {
  const { events } = battle;
  events.push = (event) => {
    for (const hit of next(event)) battle.detonations.push({ warhead: 'impact', hit });
    return Array.prototype.push.call(events, event);
  };
}

it('detonations that one sets off go off after it, in order, each with its own place', () => {
  const { battle, on, struck } = range();
  chain(battle, ({ target }) => (target === 'a' ? [on(3), on(2)] : []));
  detonate(battle, on(1));
  expect(struck()).toEqual(['a 1', 'c 3', 'b 2']);
  expect(battle.detonations).toEqual([]);
});

it('a chain may be longer than the call stack is deep', () => {
  const { battle, on, struck } = range();
  let left = 20_000;
  chain(battle, () => (--left > 0 ? [on(1)] : []));
  detonate(battle, on(1));
  expect(struck()).toHaveLength(20_000);
});

it('a detonation that no shot queued goes off before the tick ends', () => {
  const { fight, battle, on, struck } = range();
  battle.detonations.push({ warhead: 'impact', hit: on(2) });
  fight.run(1 / 30);
  expect(struck()).toEqual(['b 2']);
});
