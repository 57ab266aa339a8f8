import { describe, expect, it } from 'vitest';
import { battleOf, ship, SIDES, trigger, unit } from '../../../tests/support/battle';

const DEFINITIONS = `
  <base id="keep"><hull radius="200"/><section health="1000"/><mount id="gun" weapon="sting"/></base>
  ${ship('raider', '<mount id="gun" turret="ray"/>')}`;
const TAKE = '<objective id="take"><captured unit="keep"/></objective>';
const WAIT = '<objective><time after="60"/></objective>';
const DISABLED = unit('keep red keep', 0, 0, '', '<damage amount="800"/>');

const siege = (inside, options) => battleOf(inside, DEFINITIONS, options).run();
const boarder = (gap, names = 'drifter blue') => unit(names, 200 + gap, 0, 'order="hold"');

it.each([
  [750, 'active'],
  [751, 'disabled'],
])('a base of 1000 health with %i damage is %s', (amount, status) => {
  const keep = unit('keep red keep', 0, 0, '', `<damage amount="${amount}"/>`);
  expect(
    battleOf(keep + boarder(900), DEFINITIONS)
      .run(1)
      .unit('keep').status,
  ).toBe(status);
});

describe('a disabled base', () => {
  it('is captured by a ship that stays within 500 m for 20 s', () => {
    const fight = siege(DISABLED + boarder(499) + TAKE);
    expect(fight.events('capture')).toMatchObject([{ unit: 'keep', by: 'blue', from: 'red', to: 'blue' }]);
    expect(fight.ending()).toMatchObject({ outcome: 'victory', seconds: expect.closeTo(20.2, 0) });
    expect(fight.unit('keep').status).toBe('active');
  });

  it.each([
    ['a ship farther off', boarder(501), 0],
    ['a station', boarder(100, 'buoy blue'), 0],
    ['a ship with a defender as near', boarder(100) + unit('drifter red', -690, 0, 'order="hold"'), 0],
    ['a ship with a defender farther off', boarder(100) + unit('drifter red', -710, 0, 'order="hold"'), 1],
    ['a ship with only a defending station near', boarder(100) + unit('buoy red', -300), 1],
  ])('%s: captures', (_, others, count) => {
    expect(siege(DISABLED + others + TAKE).events('capture')).toHaveLength(count);
  });

  it('is not captured by a ship that passes in under 20 s', () => {
    const fight = battleOf(DISABLED + unit('drifter blue', -800, 400) + TAKE, DEFINITIONS);
    expect(fight.push('blue', 65, 0).run().events('capture')).toEqual([]);
  });

  it('starts the count again after a defender has passed', () => {
    const fight = battleOf(DISABLED + boarder(100) + unit('drifter red', -2000, -400) + TAKE, DEFINITIONS);
    // The defender is within 700 m of the centre until x is 574.
    expect(fight.push('red', 100, 0).run().ending().seconds).toBeCloseTo(25.7 + 20, 0);
  });

  it("ends the battle when it is its side's last unit and there is no objective", () => {
    const fight = siege(unit('keep red keep') + unit('raider blue', 900));
    expect([fight.ending().outcome, fight.unit('keep').status]).toEqual(['victory', 'disabled']);
  });

  it('takes its own stations along, which then fight for their new owner', () => {
    const others = unit('tower red gun', -3000, 0, 'base="keep"') + unit('buoy red other', -3500);
    const fight = siege(DISABLED + others + boarder(100) + WAIT);
    expect(fight.events('capture').map((event) => event.unit)).toEqual(['keep', 'gun']);
    expect(fight.events('status', { unit: 'other' })).toMatchObject([{ status: 'destroyed', by: 'gun' }]);
  });
});

describe('a crew', () => {
  const ASSAULT = unit('keep red keep') + unit('raider blue', 3000);

  it('disables a base, spares it and takes it, though a trigger waits for its destruction', () => {
    const fight = siege(ASSAULT + TAKE + trigger('<destroyed unit="keep"/>', '<end outcome="defeat"/>'));
    expect(fight.events('status').map(({ status }) => status)).toEqual(['disabled', 'active']);
    expect(fight.ending().outcome).toBe('victory');
  });

  it('finishes off a base that is to be destroyed', () => {
    const fight = siege(`${ASSAULT}<objective><destroyed unit="keep"/></objective>`);
    expect([fight.ending().outcome, fight.unit('keep').status]).toEqual(['victory', 'destroyed']);
  });

  it.each(['', 'neutral="true"'])('with a capture order takes it before other enemies (%s)', (standing) => {
    const raider = unit('raider blue', 3000, 0, '', '<orders><capture target="keep"/></orders>');
    const sides = `${SIDES}<faction id="grey" ${standing}/>`;
    const fight = siege(unit('keep grey keep') + raider + unit('buoy red', 4500) + TAKE, { sides });
    expect([fight.ending().outcome, fight.unit('red').status]).toEqual(['victory', 'active']);
  });
});

it.each([
  ['<captured unit="keep"/>', true],
  ['<captured unit="far"/>', false],
  ['<defeated unit="keep"/>', true],
  ['<destroyed unit="keep"/>', false],
  ['<in-region region="here" faction="blue"/>', true],
  ['<in-region region="here" faction="red"/>', false],
])('after a capture, %s is %s', (condition, holds) => {
  const inside = `${DISABLED + boarder(100) + unit('buoy red far', 9000)}<region id="here" x="0" y="0" radius="50"/>`;
  const fight = siege(inside + WAIT + trigger(`<time after="30"/>${condition}`, '<message text="So."/>'));
  expect(fight.events('message')).toHaveLength(Number(holds));
});
