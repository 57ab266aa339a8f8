import { describe, expect, it } from 'vitest';
import { battleOf, lasting, SIDES, trigger, unit } from '../../../tests/support/battle';
import { step } from '../step';

const at = (seconds, actions, attributes = '') => trigger(`<time after="${seconds}"/>`, actions, attributes);
const say = (text) => `<message text="${text}"/>`;
const said = (fight) => fight.events('message').map(({ t, text }) => `${+t.toFixed(2)} ${text}`);
const QUIET = unit('buoy blue') + unit('buoy red', 9000) + lasting(100);

describe('a spawn', () => {
  const trio = [1, 2, 3].map((i) => unit(`buoy red s${i}`, 0, 0)).join('');

  it('lands on nothing: no unit, no rock and none of its own', () => {
    const fight = battleOf(`${QUIET}<prop type="rock" x="125"/>${at(1, `<spawn>${trio}</spawn>`)}`).run(1);
    const ids = ['blue', 's1', 's2', 's3'];
    for (const a of ids)
      for (const b of ids) if (a < b) expect(fight.distance(a, b)).toBeGreaterThanOrEqual(40);
    for (const id of ids)
      expect(Math.hypot(fight.unit(id).x - 125, fight.unit(id).y)).toBeGreaterThanOrEqual(120);
  });

  it('keeps its shape inside a region, at a spot that the seed picks', () => {
    const pair = unit('buoy red a', 0, 0) + unit('buoy red b', 300, 0);
    const spots = [1, 2, 3].map((seed) => {
      const inside = `${QUIET}<region id="far" y="5000" radius="800"/>${at(0, `<spawn region="far">${pair}</spawn>`)}`;
      const fight = battleOf(inside, '', { root: `seed="${seed}"` }).run(1);
      expect(fight.distance('a', 'b')).toBeCloseTo(300);
      for (const id of ['a', 'b'])
        expect(Math.hypot(fight.unit(id).x, fight.unit(id).y - 5000)).toBeLessThanOrEqual(800);
      return fight.unit('a').x;
    });
    expect(new Set(spots).size).toBe(3);
  });

  it('comes out of a hangar, or is lost with it', () => {
    const launch =
      at(2, `<spawn id="wing" from="red">${trio}</spawn>`) +
      trigger('<destroyed spawn="wing"/>', say('Gone'));
    const fight = battleOf(QUIET + launch).run(3);
    expect(fight.events('spawn', { from: 'red' })).toHaveLength(3);
    expect(fight.distance('s1', 'red')).toBeLessThan(60);
    expect(said(battleOf(QUIET + at(1, '<damage unit="red" amount="100"/>') + launch).run(3))).toEqual([
      '2 Gone',
    ]);
  });

  it('is undone by a despawn, after which it may be unique again', () => {
    const pack = at(
      0,
      `<spawn id="pack" unique="true">${unit('buoy red claw', 3000)}</spawn>`,
      'repeat="true"',
    );
    const fight = battleOf(
      QUIET + pack + at(2.5, '<despawn id="pack"/>') + trigger('<defeated unit="claw"/>', say('Beaten')),
    ).run(6);
    expect(fight.events('spawn').map(({ unit: id }) => id)).toEqual(['claw', 'claw#2']);
    expect(fight.unit('claw').status).toBe('escaped');
    expect(said(fight)).toEqual([]);
  });
});

describe('waiting', () => {
  it('puts time between actions, and keeps a trigger from firing over itself', () => {
    const fight = battleOf(QUIET + at(1, `${say('A')}<wait seconds="2.5"/>${say('B')}`, 'repeat="true"')).run(
      4,
    );
    expect(said(fight)).toEqual(['1 A', '3.5 B', '3.53 A']);
  });

  it('waits for a condition, and then for its seconds', () => {
    const waits = at(0, `<wait seconds="1"><variable name="go"/></wait>${say('{go} and {stop}')}`);
    expect(said(battleOf(QUIET + at(3, '<set variable="go" value="7"/>') + waits).run(9))).toEqual([
      '4 7 and {stop}',
    ]);
  });

  it('is cancelled by a disable, and an enable arms a trigger', () => {
    const slow =
      at(0, `<wait seconds="5"/>${say('Slow')}`, 'id="slow"') +
      at(0, say('Late'), 'id="late" enabled="false"');
    expect(
      said(battleOf(QUIET + at(2, '<disable trigger="slow"/><enable trigger="late"/>') + slow).run(9)),
    ).toEqual(['2 Late']);
  });

  it('sends each wave when the last is down to the threshold, and the battle waits for them', () => {
    const wave = (n) =>
      `<spawn watch="true">${[1, 2, 3].map((i) => unit(`buoy red w${n}${i}`, n * 200, i * 50)).join('')}</spawn>`;
    const waves = `<waves threshold="1" delay="4">${wave(1)}${say('Two')}${wave(2)}</waves>`;
    const fight = battleOf(unit('tower blue') + at(0, waves) + trigger('<destroyed/>', say('Clear'))).run();
    const deaths = fight.events('status').map(({ t }) => t);
    expect(fight.events('spawn', { unit: 'w21' })[0].t).toBeCloseTo(deaths[1] + 4);
    expect(fight.events('message').map(({ t }) => t)).toEqual([expect.closeTo(deaths[1] + 4), deaths[5]]);
    expect(fight.ending()).toMatchObject({ outcome: 'victory', seconds: deaths[5] });
  });

  it('counts a spawn at the end of a timed chain as due', () => {
    const chain =
      at(70, say('Soon'), 'id="a"') +
      trigger('<time after="70" since="a"/>', `<spawn>${unit('buoy red', 200)}</spawn>`);
    expect(
      battleOf(unit('tower blue') + chain)
        .run()
        .ending().seconds,
    ).toBeGreaterThan(140);
  });
});

describe('a chain of triggers', () => {
  it('gives each one turn a tick, in file order across missions', () => {
    const ping = (name, sets) =>
      trigger(
        `<variable name="${name}"/>`,
        `<set variable="${name}" value="0"/><set variable="${sets}"/>`,
        `id="${name}" repeat="true" interval="0"`,
      );
    const fight = battleOf(
      `${QUIET}${at(0, '<set variable="a"/>', 'id="go"')}<mission id="m">${ping('a', 'b')}</mission>${ping('b', 'a')}`,
    ).run(0.1);
    expect(
      fight
        .events('trigger')
        .map(({ id }) => id)
        .join(' '),
    ).toBe('go a b a b a b');
  });

  it('can be fired and hurried by hand', () => {
    const fight = battleOf(QUIET + at(50, `${say('A')}<wait seconds="30"/>${say('B')}`, 'enabled="false"'));
    for (let i = 0; i < 2; i++) step(fight.battle, [{ type: 'fire-trigger', trigger: 0 }]);
    expect(said(fight)).toEqual(['0.03 A', '0.07 B']);
  });
});

describe('the other actions', () => {
  const duel = unit('tower blue') + unit('bastion red', 500) + lasting(100);
  const lastShot = (fight) => fight.events('fire').at(-1).t;

  it('gives orders, in place of others or after them', () => {
    const sent = (append) => {
      const ship = unit('scout blue', 0, 0, '', '<orders><move x="600" y="0"/></orders>') + lasting(100);
      const fight = battleOf(
        ship + at(0, `<orders unit="blue" append="${append}"><move x="0" y="600"/></orders>`),
      );
      let farthest = 0;
      fight.run(60, () => (farthest = Math.max(farthest, fight.unit('blue').x)));
      expect(fight.unit('blue').y).toBeGreaterThan(500);
      return farthest;
    };
    expect(sent(true)).toBeGreaterThan(500);
    expect(sent(false)).toBeLessThan(100);
  });

  it('makes a peace that holds, even against an order to attack', () => {
    const ordered = duel.replace('type="tower"', 'type="tower" target="red"');
    const truce = at(2.1, '<change-relation between="blue red" stance="neutral"/>');
    const fight = battleOf(ordered + truce).run(10);
    expect(lastShot(fight)).toBeLessThanOrEqual(2.1);
    expect(
      lastShot(battleOf(ordered + truce + at(5, '<change-relation between="blue red"/>')).run(10)),
    ).toBeGreaterThan(9);
  });

  it('hands over a unit, which is lost to its faction but neither defeated nor captured', () => {
    const probes = [
      'defeated faction="red"',
      'defeated unit="red"',
      'captured unit="red"',
      'count faction="blue" at-least="2"',
    ];
    const watch = probes.map((each, i) => trigger(`<${each}/>`, say(i))).join('');
    const fight = battleOf(duel + at(2, '<change-faction unit="red" to="blue"/>') + watch).run(10);
    expect(said(fight)).toEqual(['2 0', '2 3']);
    expect(lastShot(fight)).toBeLessThanOrEqual(2);
  });

  it('damages through lost sections, and repairs', () => {
    const hulk =
      '<base id="keep"><section id="a" health="100" vital="false"/><section id="b" health="100" vital="false"/></base>';
    const fight = battleOf(
      QUIET +
        unit('keep red keep', 0, 5000) +
        at(1, '<damage unit="keep" amount="160"/>') +
        at(2, '<repair unit="keep" amount="5"/>') +
        at(3, '<repair unit="keep"/>'),
      hulk,
    );
    const states = [1, 2, 3].map(() => [
      Math.round(fight.run(1).stat('keep', 'hull')),
      fight.unit('keep').status,
    ]);
    expect(states).toEqual([
      [40, 'disabled'],
      [45, 'disabled'],
      [200, 'active'],
    ]);
  });

  it('pays new money, or what the payer has', () => {
    const sides = SIDES.replace('id="red"', 'id="red" credits="30"');
    const pays = at(0, '<pay faction="blue" amount="100"/><pay faction="blue" amount="100" from="red"/>');
    expect(battleOf(QUIET + pays, '', { sides }).run(1).battle.state.credits).toEqual([130, 0]);
  });

  it('changes the environment and back', () => {
    const fog = at(2, '<change-environment to="fog"/>') + at(6, '<change-environment/>');
    const times = battleOf(duel + fog, '<environment id="fog" sensor-range="100"/>')
      .run(9)
      .events('fire')
      .map(({ t }) => t);
    expect(times.filter((t) => t > 2.3 && t < 6)).toEqual([]);
    expect(times.at(-1)).toBeGreaterThan(8);
  });
});
