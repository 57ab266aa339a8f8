import { expect, it } from 'vitest';
import { battleOf, SIDES, trigger, unit } from '../../../tests/support/battle';
import { repeated } from '../../../tests/support/content';
import { barge, damageTaken, oneShot } from '../../../tests/support/warheads';

/** One destroys another that is 64 m off, whose hull is halfway to the edge of its blast. */
const KEG = barge('keg', '<section health="100"/>', 'death-blast="200" blast-radius="100"');
const SHELL = 'damage="100"';
const killers = (fight) => Object.fromEntries(fight.events('status').map((event) => [event.unit, event.by]));

it('hits everyone, and is an attack only on enemies', () => {
  const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
  const units =
    unit('keg red keg', 500) +
    unit('bastion red mate', 564) +
    unit('bastion blue friend', 500, 64) +
    unit('bastion grey', 500, -64);
  const fight = oneShot(SHELL, units, KEG, { sides });
  const hostile = [...fight.battle.state.hostile];
  expect(damageTaken(fight.run(2), 'damage')).toEqual({ mate: 100, friend: 100, grey: 100 });
  expect(fight.events('damage').map((event) => event.unit)).toEqual(['blue', 'keg', null]);
  expect(fight.battle.state.hostile).toEqual(hostile);
});

it('chains, to the credit of whoever began it, also through neutrals', () => {
  const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
  const units = unit('keg red a', 500) + unit('keg grey b', 564) + unit('keg red c', 628);
  const fight = oneShot(SHELL, units, KEG, { sides }).run(2);
  expect(killers(fight)).toEqual({ a: 'blue', b: null, c: 'blue' });
  expect(fight.events('blast').map(({ chain, by }) => `${chain} ${by}`)).toEqual(['1 null', '2 a', '3 b']);
});

it('runs through thousands on one tick', () => {
  const units = repeated(2000, (i) => unit(`keg red k${i}`, 500 + 64 * i));
  const fight = oneShot(`${SHELL} kind="beam"`, units, KEG).run(1);
  expect(new Set(fight.events('status').map(({ t }) => t)).size).toBe(1);
  expect(fight.events('blast').at(-1).chain).toBe(2000);
});

it('is over before the battle is, also when a trigger sets it off', () => {
  const script = trigger('<time after="1"/>', '<damage unit="red" amount="500"/>');
  const fight = battleOf(unit('buoy blue') + unit('keg red', 64) + script, KEG).run(2);
  expect(killers(fight)).toEqual({ red: null, blue: 'red' });
  expect(fight.ending().outcome).not.toBe('victory');
});

it('reaches four times the radius of its hull, unless it says otherwise', () => {
  const keg = barge('keg', '<section health="1"/>', 'death-blast="80"');
  const fight = oneShot(SHELL, unit('keg red keg', 500) + unit('bastion red', 564), keg).run(2);
  expect(damageTaken(fight, 'damage')).toEqual({ red: 30 });
});
