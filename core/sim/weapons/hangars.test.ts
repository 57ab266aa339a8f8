import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ship, SIDES, station, TOUGH, trigger, unit } from '../../../tests/support/battle';

const FAST = 'speed="200" acceleration="150" turn-rate="180"';
const CRAFT = `<weapon id="bomb" damage="10" range="500" ammo="2"/>
  ${ship('gnat', '<mount id="gun" weapon="sting"/>', FAST)}${ship('bomber', '<mount id="gun" weapon="bomb"/>', FAST)}
  ${ship('hunter', '<mount id="gun" turret="ray"/>', FAST)}`;
const carrier = (hangar, section = '<section health="100"/>') =>
  CRAFT + station('carrier', `${section}<hangar id="bay" ${hangar}/>`);
const FAR_ENEMY = unit('carrier blue') + unit('bastion red', 2000);
const times = (events) => events.map(({ t }) => t - events[0].t);

it('launches at its interval up to max-active, and names craft after carrier and hangar', () => {
  const launches = battleOf(FAR_ENEMY, carrier('ship="gnat" stock="8" max-active="3" interval="2"'))
    .run(20)
    .events('launch');
  expect(launches).toMatchObject([1, 2, 3].map((n) => ({ unit: `blue/bay-${n}`, by: 'blue' })));
  expect(times(launches)).toEqual([0, 2, 4].map((t) => expect.closeTo(t)));
});

it('replaces lost craft until its stock is gone', () => {
  const fort = station('fort', `${TOUGH}<mount id="gun" turret="ray"/>`);
  const fight = battleOf(
    unit('carrier blue') + unit('fort red', 2000),
    carrier('ship="gnat" stock="3" max-active="1"') + fort,
  ).run();
  expect(fight.events('launch')).toHaveLength(3);
  expect(fight.events('status', { status: 'destroyed' })).toHaveLength(3);
});

it('launches alike from carriers anywhere in the file', () => {
  const fight = battleOf(FAR_ENEMY + unit('carrier blue twin', 0, 5000), carrier('ship="gnat"')).run(7 / 30);
  expect(fight.unit('twin/bay-1').x).toBeCloseTo(fight.unit('blue/bay-1').x, 0);
  expect(fight.unit('twin/bay-1').y - 5000).toBeCloseTo(fight.unit('blue/bay-1').y, 0);
});

it('launches nothing without an enemy', () => {
  expect(
    battleOf(unit('carrier blue') + lasting(20), carrier('ship="gnat"'))
      .run()
      .events('launch'),
  ).toEqual([]);
});

it('recovers a craft that has spent its ammunition, re-arms it and sends it out again', () => {
  const fight = battleOf(FAR_ENEMY, carrier('ship="bomber" stock="1" rearm="7"')).run(55);
  const [recovery] = fight.events('recover');
  expect(fight.events('launch')[1]).toMatchObject({ unit: 'blue/bay-1', t: expect.closeTo(recovery.t + 7) });
  expect(fight.events('hit')).toHaveLength(4);
});

it('recovers its craft when no enemy is left, even under way', () => {
  const moving = ship('flattop', '<hangar id="bay" ship="hunter" stock="3" interval="1"/>');
  const flattop = unit('flattop blue', 0, 0, '', '<orders><move x="0" y="20000"/></orders>');
  const fight = battleOf(flattop + unit('buoy red', 2500) + lasting(70), CRAFT + moving).run();
  expect(fight.events('recover')).toHaveLength(3);
});

it('sends craft at what the carrier is told to attack, even a neutral', () => {
  const inside = unit('carrier blue', 0, 0, 'target="grey"') + unit('buoy grey', 3000);
  const fight = battleOf(inside, carrier('ship="hunter"'), {
    sides: `${SIDES}<faction id="grey" neutral="true"/>`,
  }).run();
  expect(fight.unit('grey').status).toBe('destroyed');
});

it('launches carriers of its own type', () => {
  const fight = battleOf(FAR_ENEMY, ship('carrier', '<hangar id="bay" ship="carrier" stock="1"/>')).run(15);
  expect(
    fight
      .events('launch')
      .slice(0, 2)
      .map((event) => event.unit),
  ).toEqual(['blue/bay-1', 'blue/bay-1/bay-1']);
  expect(new Set(fight.events('launch').map((event) => event.unit)).size).toBe(fight.events('launch').length);
  expect(Math.max(...fight.events('launch').map((event) => event.unit.length))).toBeLessThanOrEqual(100);
});

it('waits in a crush, so that carriers of carriers do not pile up', () => {
  const breeder = ship(
    'carrier',
    '<hangar id="bay" ship="carrier" stock="99" max-active="99" interval="0.5"/>',
  );
  const { live, space } = battleOf(FAR_ENEMY, breeder).run(6).battle;
  expect(live.length).toBeGreaterThan(50);
  expect(space.neighbours.length / 2 / live.length).toBeLessThan(10);
});

describe('a carrier that dies', () => {
  const KILLER = trigger('<time after="50"/>', `<spawn>${unit('tower blue killer', -500)}</spawn>`);
  const play = (hangar) =>
    battleOf(
      `${unit('carrier red')}${unit('bastion blue', 2000)}${KILLER}<objective><destroyed faction="red"/></objective>`,
      carrier(hangar),
    ).run();

  it('takes the craft in its hangar along, and all are destroyed', () => {
    const fight = play('ship="bomber" stock="2" rearm="1000"');
    expect(fight.events('recover')).toHaveLength(2);
    expect(fight.events('status')).toMatchObject(
      ['red', 'red/bay-1', 'red/bay-2'].map((id) => ({ unit: id, status: 'destroyed', by: 'killer' })),
    );
    expect(fight.ending()).toMatchObject({ outcome: 'victory', seconds: expect.closeTo(50, 0) });
  });

  it('is all destroyed with craft that it never launched', () => {
    expect(play('ship="bomber" stock="9" interval="1000" rearm="1000"').ending().outcome).toBe('victory');
  });

  it('leaves those in space to fight on', () => {
    const fight = play('ship="gnat" stock="1"');
    expect([fight.unit('red').status, fight.unit('red/bay-1').status]).toEqual(['destroyed', 'active']);
  });
});
