import { describe, expect, it } from 'vitest';
import { battleOf, ordered, SIDES, trigger, unit, watch } from '../../../tests/support/battle';
import { column, lopsided, losing, MERCIFUL, WARSHIPS } from '../../../tests/support/routs';
import { Chronicler } from '../../report/chronicle/chronicler';
import { REPORT_FORMS } from '../../report/output/forms';
import { hashBattle, loadBattle, saveBattle } from '../save';
import { step } from '../step';

const routs = (fight) => fight.events('rout').map(({ faction, state }) => `${faction} ${state}`);
const red = (type, attributes = '', children = '') => unit(`${type} red last`, 600, 0, attributes, children);
const spawn = (units, attributes = '') => `<spawn id="relief" ${attributes}>${units}</spawn>`;

describe('a beaten side', () => {
  it.each([
    ['slug', 'surrendered'],
    ['hare', 'escaped'],
    ['fort', 'surrendered'],
  ])('routs, and its last %s has %s within seconds', (type, status) => {
    const fight = lopsided(red(type)).run(60);
    expect(routs(fight)).toEqual(['red routed']);
    expect(fight.unit('last').status).toBe(status);
    expect(fight.ending()).toMatchObject({ outcome: 'victory', winners: ['blue'] });
    expect(fight.ending().seconds).toBeLessThan(9);
  });

  it('runs before it gives up', () => {
    expect(lopsided(red('cutter')).run(6).unit('last').vx).toBeGreaterThan(50);
  });

  it('cannot strike its colours to an enemy that gives no quarter', () => {
    expect(lopsided(red('slug'), { sides: SIDES }).run(100).unit('last').status).toBe('destroyed');
  });

  it("drops its commander's orders", () => {
    const sides = MERCIFUL.replace('id="red"', 'id="red" commander="admiral"');
    expect(lopsided(red('slug'), { sides }).run(10).unit('last').status).toBe('surrendered');
  });

  it('runs for longer from a player in control', () => {
    const fight = lopsided(red('slug'));
    step(fight.battle, [{ type: 'seat', seat: 'command' }]);
    expect(fight.run(60).ending().seconds).toBeCloseTo(22, 0);
  });

  it('rallies when help arrives unlooked for', () => {
    const fight = lopsided(
      red('slug') + trigger('<defeated unit="blue-1"/>', spawn(column('cutter red help', 5, 1500))),
    ).run(4);
    step(fight.battle, [{ type: 'fire-trigger', trigger: 1 }]);
    fight.run(6);
    expect(routs(fight)).toEqual(['red routed', 'red rallied']);
    expect(fight.unit('last').status).toBe('active');
  });

  it('goes on from a save in mid-rout as it would have', () => {
    const fight = lopsided(red('slug') + unit('hare red other', 700, 300, '', '<damage amount="200"/>')).run(
      4,
    );
    expect(routs(fight)).toEqual(['red routed']);
    const copy = watch(loadBattle(saveBattle(fight.battle)));
    expect(hashBattle(copy.run().battle)).toBe(hashBattle(fight.run().battle));
  });
});

describe('a side does not rout', () => {
  it('before it has lost a ship', () => {
    const fight = battleOf(column('cutter blue', 4, 0) + red('slug'), WARSHIPS, { sides: MERCIFUL }).run();
    expect(routs(fight)).toEqual([]);
    expect(fight.unit('last').status).toBe('destroyed');
  });

  it.each([
    ['while it is a match for the enemy', column('slug red', 2, 600) + column('slug red more', 1, 700)],
    [
      'with help on its way',
      red('slug') + trigger('<time after="60"/>', spawn(column('cutter red help', 3, 900))),
    ],
  ])('%s', (_, inside) => {
    expect(routs(lopsided(inside).run(12))).toEqual([]);
  });

  it("while it could still destroy the enemy's command ship", () => {
    const sides = MERCIFUL.replace('player="true"', 'player="true" command="flag"');
    const flag = unit('cutter blue flag', -300, -300, '', '<damage amount="250"/>');
    expect(routs(lopsided(red('slug') + flag, { sides }).run(8))).toEqual([]);
  });

  it('while it could still destroy what the player must keep', () => {
    const kept =
      unit('buoy blue kept', -3000) +
      '<objective><fail-when><destroyed unit="kept"/></fail-when></objective>';
    expect(routs(lopsided(red('slug') + kept).run(8))).toEqual([]);
  });

  it('while its strongest enemy has its hands full', () => {
    const sides = `${MERCIFUL}<faction id="green"/>`;
    expect(routs(lopsided(red('slug') + column('cutter green', 4, -700), { sides }).run(12))).toEqual([]);
  });

  it('from guns that are far off and cannot come', () => {
    const facing = (x) => routs(losing(unit('slug blue last', 600), column('fort red', 4, x)).run(8));
    expect(facing(0)).toEqual(['blue routed']);
    expect(facing(-9000)).toEqual([]);
  });
});

describe('in a side that routs, a ship stands', () => {
  it.each([
    ['that never retreats', red('zealot')],
    ['that has an order', ordered('slug red last', 600, 0, '<attack target="blue-1"/>')],
    ['that holds its place', red('slug', 'order="hold"')],
    ['that an objective needs destroyed', `${red('hare')}<objective><destroyed unit="last"/></objective>`],
    [
      'that a trigger needs destroyed',
      red('hare') + trigger('<destroyed unit="last"/>', '<message text="Next"/>'),
    ],
    [
      'that must not get away',
      `${red('hare')}<objective><fail-when><status unit="last" is="escaped"/></fail-when></objective>`,
    ],
    [
      'that a trigger has plans for',
      red('hare') + trigger('<time after="90"/>', '<change-faction unit="last" to="blue"/>'),
    ],
  ])('%s', (_, inside) => {
    const fight = lopsided(inside + unit('slug red other', 700, 300, '', '<damage amount="200"/>')).run(9);
    expect(fight.unit('other').status).toBe('surrendered');
    expect(fight.unit('last').status).toBe('active');
  });
});

it('a command ship stands by a ship that must, which its surrender would take along', () => {
  const sides = MERCIFUL.replace('id="red"', 'id="red" command="flag"');
  const flag = unit('slug red flag', 1000, 300, '', '<damage amount="150"/>');
  const fight = lopsided(
    column('cutter blue more', 3, -200) +
      red('zealot') +
      flag +
      unit('slug red other', 700, 300, '', '<damage amount="270"/>'),
    { sides },
  );
  expect(routs(fight.run(9))).toEqual(['red routed']);
  expect(['flag', 'last'].map((id) => fight.unit(id).status)).toEqual(['active', 'active']);
});

it('a side gives up at lesser odds once the fight has died down', () => {
  const fight = lopsided(column('slug red', 2, 600)).run(4);
  expect(routs(fight)).toEqual([]);
  const { damageDealt, earlierDamage } = fight.battle.units;
  damageDealt[0] += 1e5;
  earlierDamage[0] += 1e5;
  expect(routs(fight.run(1))).toEqual(['red routed']);
});

it('the report tells of a rout', () => {
  const chronicler = new Chronicler(lopsided(red('slug')).battle);
  while (!chronicler.battle.state.result) chronicler.step();
  expect(REPORT_FORMS.md(chronicler)).toMatch(/red broke and ran\./i);
});

it('a rout defeats a wave, and brings the next', () => {
  const next = trigger('<defeated unit="last"/>', spawn(column('cutter red wave', 4, 900)));
  const fight = lopsided(red('hare') + next).run(15);
  expect(fight.unit('last').status).toBe('escaped');
  expect(routs(fight)).toEqual(['red routed']);
  expect(fight.unit('wave-1').status).toBe('active');
});

describe("the player's side", () => {
  const last = unit('slug blue last', 600);

  it('routs when nobody is in control', () => {
    expect(losing(last).run(9).ending()).toMatchObject({ outcome: 'defeat', winners: ['red'] });
  });

  it.each(['command', 'pilot', 'turret'])('stands while the player is in the %s seat', (seat) => {
    const fight = losing(last);
    step(fight.battle, [{ type: 'seat', seat, unit: 7, gun: 0 }]);
    expect(routs(fight.run(12))).toEqual([]);
  });

  it('rallies when the player takes over', () => {
    const fight = losing(last).run(4);
    step(fight.battle, [{ type: 'seat', seat: 'command' }]);
    expect(routs(fight.run(10))).toEqual(['blue routed', 'blue rallied']);
  });

  it.each([
    ['an objective', '<objective><time after="20"/></objective>'],
    ['a trigger', trigger('<time after="20"/>', '<end/>')],
  ])('holds out for %s', (_, logic) => {
    expect(
      losing(last + logic)
        .run()
        .ending().outcome,
    ).toBe('victory');
  });
});
