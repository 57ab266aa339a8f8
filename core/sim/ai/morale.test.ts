import { describe, expect, it } from 'vitest';
import {
  battleOf,
  lasting,
  ordered,
  ship,
  station,
  TOUGH,
  trigger,
  unit,
} from '../../../tests/support/battle';

const STING = '<mount id="gun" weapon="sting"/>';
const DEFINITIONS = `<weapon id="once" damage="0" ammo="1"/>
  ${ship('mule', '', 'speed="50"')}${ship('hare', '', 'speed="200"')}
  ${ship('timid', `${STING}<tactics surrender-below="0.5"/>`, 'speed="50"')}
  ${ship('spent', '<mount id="gun" weapon="once"/>', 'speed="50"')}
  ${station('post', `${TOUGH}${STING}`)}${station('outpost', `${STING}<tactics surrender-below="0.5"/>`)}`;
const MERCIFUL = { sides: '<faction id="blue" player="true"/><faction id="red"/>' };
const hurt = (names, amount, attributes = '') =>
  unit(names, 800, 0, attributes, `<damage amount="${amount}"/>`);
const play = (inside, options = MERCIFUL) => battleOf(inside, DEFINITIONS, options).run(200);

it.each([
  ['an unarmed ship that is slower', unit('mule red', 800), 'surrendered'],
  ['an unarmed ship that is faster', unit('hare red', 800), 'escaped'],
  ['a ship out of ammunition', unit('spent red', 800, 0, 'heading="180"'), 'surrendered'],
  ['a beaten ship', hurt('timid red', 251), 'surrendered'],
  ['a ship that is not yet beaten', hurt('timid red', 250), 'active'],
  ['a beaten station', hurt('outpost red', 251), 'surrendered'],
  ['a beaten ship that is told to hold', hurt('timid red', 251, 'order="hold"'), 'active'],
  ['a beaten ship that is told to attack', hurt('timid red', 251, 'target="blue"'), 'active'],
  ['an unarmed ship that is told to move', ordered('mule red', 800, 0, '<move x="90000" y="0"/>'), 'active'],
])('%s ends as it should', (_, red, status) => {
  const fight = play(unit('scout blue') + red);
  expect(fight.unit('red').status).toBe(status);
  expect(fight.ending().outcome === 'victory').toBe(status !== 'active');
});

it('a retreating ship has escaped 5 km beyond weapon range', () => {
  const fight = play(unit('post blue') + unit('mule red', 800));
  expect(fight.unit('red')).toMatchObject({ status: 'escaped', x: expect.closeTo(6025, -1.5) });
});

it('a ship that can neither be caught nor shake off its pursuer surrenders after 30 s', () => {
  const fight = play(unit('timid blue') + unit('mule red', 2000));
  expect(fight.events('status')).toMatchObject([{ status: 'surrendered', t: expect.closeTo(30, 0) }]);
});

it('a ship that cannot fight does not give chase', () => {
  const fight = play(unit('spent blue') + unit('post blue other', 0, 300) + unit('mule red', 800));
  expect(fight.unit('red').status).toBe('escaped');
});

it('an armed ship flees by order, and does not surrender', () => {
  expect(play(unit('scout blue') + ordered('scout red', 800, 0, '<flee/>')).events('surrender')).toEqual([]);
  expect(play(unit('post blue') + ordered('scout red', 800, 0, '<flee/>')).unit('red').status).toBe(
    'escaped',
  );
});

it('a refused offer is told once, and the ship is fired on', () => {
  const fight = play(unit('scout blue') + unit('mule red', 800), {});
  expect(fight.events('surrender')).toMatchObject([{ unit: 'red', to: 'blue', accepted: false }]);
  expect(fight.events('hit').at(-1).t).toBeGreaterThan(fight.events('surrender')[0].t + 10);
});

it('a surrendered ship is left alone while the battle goes on', () => {
  const fight = play(unit('scout blue') + unit('mule red', 800) + lasting(60));
  const [status] = fight.events('status');
  expect(status).toMatchObject({ unit: 'red', status: 'surrendered', by: 'blue' });
  expect([...fight.events('fire'), ...fight.events('hit')].filter(({ t }) => t > status.t)).toEqual([]);
});

it('nobody runs from an enemy that cannot fight either', () => {
  const fight = play(unit('spent blue') + unit('spent red', 800, 0, 'heading="180"'));
  expect(fight.events('status')).toEqual([]);
  expect(fight.ending().reason).toMatch(/^Stalemate/);
});

describe('the loss of a command ship', () => {
  const sides = (blue, red) => ({
    sides: `<faction id="blue" player="true" ${blue}/><faction id="red" ${red}/>`,
  });

  it("is the player's defeat", () => {
    const fight = play(
      unit('buoy blue flag') + unit('bastion blue', 5000) + unit('tower red', 500),
      sides('command="flag"', ''),
    );
    expect(fight.ending()).toMatchObject({
      outcome: 'defeat',
      winners: ['red'],
      reason: expect.stringContaining('command ship'),
    });
  });

  it("makes another faction's units surrender, and those that come later", () => {
    const late = trigger('<time after="5"/>', `<spawn>${unit('bastion red late', 7000)}</spawn>`);
    const fight = play(
      unit('buoy red flag') + unit('bastion red', 5000) + unit('tower blue', 500) + late,
      sides('', 'command="flag"'),
    );
    expect(fight.events('status', { status: 'surrendered' }).map((event) => event.unit)).toEqual([
      'red',
      'late',
    ]);
    expect(fight.ending()).toMatchObject({ outcome: 'victory', seconds: 5 });
  });
});
