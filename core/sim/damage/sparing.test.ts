import { expect, it } from 'vitest';
import { lasting, ordered, trigger, unit } from '../../../tests/support/battle';
import { boarder, boardingOf, hulk, TAKE } from '../../../tests/support/boarding';

const BARGE = unit('barge red prize');
const fates = (fight) => fight.events('status', { unit: 'prize' }).map(({ status }) => status);
const keep = (condition) => `<objective><time after="15"/><fail-when>${condition}</fail-when></objective>`;

it.each(['barge', 'depot'])('crews disable a %s without modules, and board it, for an objective', (type) => {
  const fight = boardingOf(
    unit(`${type} red prize`) + unit('gunboat blue', 700) + unit('drone blue b', -700) + TAKE,
  ).run();
  expect([...fates(fight), fight.ending().outcome]).toEqual(['disabled', 'active', 'victory']);
});

it('torpedoes that would each destroy it, and are on their way together, only disable it', () => {
  const fight = boardingOf(BARGE + unit('slayer blue', 900) + unit('slayer blue b', -900) + TAKE).run();
  expect(fight.events('hit', { target: 'prize' }).length).toBeGreaterThan(0);
  expect(fates(fight)).toEqual(['disabled', 'active']);
});

it('a capture order has the whole side fire to disable, and the battle waits for the boarding', () => {
  const fight = boardingOf(BARGE + boarder('launch blue', 2000) + unit('drone blue b', -300));
  expect(fates(fight.run())).toEqual(['disabled', 'active']);
});

it.each([
  ['nothing', lasting(15), ['destroyed']],
  ['it disabled', `<objective><status unit="prize" is="disabled"/></objective>${lasting(15)}`, ['disabled']],
  ['it not destroyed', keep('<destroyed unit="prize"/>'), ['disabled']],
  [
    'it not destroyed, by a trigger',
    lasting(15) + trigger('<destroyed unit="prize"/>', '<end outcome="defeat"/>'),
    ['disabled'],
  ],
  ['it still in action', keep('<defeated unit="prize"/>'), []],
  [
    'it to arrive',
    `<region id="gate" x="0" y="5000" radius="50"/><objective><in-region region="gate" unit="prize"/></objective>`,
    [],
  ],
])('when the objectives need %s', (_, logic, expected) => {
  const fight = boardingOf(BARGE + unit('drone blue', 300) + logic).run(15);
  expect(fates(fight)).toEqual(expected);
  expect(fight.events('fire').filter(({ t }) => t > 8)).toEqual([]);
});

it('crews fight on around an enemy that must stay in action', () => {
  const fight = boardingOf(
    BARGE + unit('buoy red', 300, 1200) + unit('drone blue', 300) + keep('<defeated unit="prize"/>'),
  ).run();
  expect([fight.unit('red').status, fight.stat('prize', 'hull')]).toEqual(['destroyed', 500]);
});

it("the enemy owes the player's objectives nothing", () => {
  const fight = boardingOf(
    unit('barge blue prize') + unit('drone red', 300) + keep('<destroyed unit="prize"/>'),
  );
  expect(fates(fight.run())).toEqual(['destroyed']);
});

it('an order to attack ends when the ship is disabled, but one given on the hulk finishes it', () => {
  const inside =
    BARGE + ordered('drone blue', 300, 0, '<attack target="prize"/>') + keep('<destroyed unit="prize"/>');
  const again = trigger('<time after="8"/>', '<orders unit="blue"><attack target="prize"/></orders>');
  expect(fates(boardingOf(inside).run())).toEqual(['disabled']);
  expect(fates(boardingOf(inside + again).run())).toEqual(['disabled', 'destroyed']);
});

it('a hulk is fair game once its objective is settled', () => {
  const logic = `<objective id="o" kind="secondary"><captured unit="prize"/></objective>${lasting(15)}`;
  const fight = boardingOf(
    hulk(300) + unit('gunboat blue', 300) + logic + trigger('<time after="5"/>', '<fail objective="o"/>'),
  ).run();
  expect(fight.events('fire')[0].t).toBeGreaterThan(5);
  expect(fates(fight)).toEqual(['disabled', 'destroyed']);
});
