import { describe, expect, it } from 'vitest';
import { battleOf, lasting, trigger, unit } from '../../../tests/support/battle';

const SAY = '<message text="Now."/>';
const at = (seconds, actions, attributes = '') => trigger(`<time after="${seconds}"/>`, actions, attributes);
const firings = (fight) => fight.events('trigger', { id: 'probe' }).map(({ t }) => t);
const probe = (when, attributes = '') => trigger(when, SAY, `id="probe" ${attributes}`);

describe('a condition comes true on time', () => {
  const field = `${unit('drifter blue')}${unit('buoy red a', 1000, 300, 'group="pair"')}
    ${unit('buoy red b', 5000, 0, 'group="pair"')}<region id="wide" x="3000" radius="2500"/>${lasting(20)}
    ${at(2, '<damage unit="a" amount="60"/><add variable="n" amount="2"/>', 'id="hurt"')}
    ${at(4, '<damage unit="a" amount="60"/><add variable="n" amount="2"/><complete objective="side"/>')}
    ${at(6, '<damage unit="b" amount="100"/><end-mission mission="m"/>')}
    <objective id="side" kind="bonus"/><mission id="m"/>`;

  it.each([
    ['<time after="1.5" since="hurt"/>', 3.5],
    ['<time after="0" since="hurt"/>', 2],
    ['<status group="pair" is="destroyed"/>', 4],
    ['<status group="pair" is="destroyed" all="true"/>', 6],
    ['<health unit="a" below="0.5"/>', 2],
    ['<health group="pair" below="0.6"/>', 4],
    ['<count faction="red" at-most="1"/>', 4],
    ['<count group="pair" at-least="3"/>', undefined],
    ['<distance unit="blue" to="a" within="900"/>', 1.6],
    ['<distance faction="blue" to="a" within="1000" outside="true"/><time after="1"/>', undefined],
    ['<in-region region="wide" count="2" faction="red"/><time after="3"/>', 3],
    ['<in-region region="wide" count="2" faction="red"/><time after="4.5"/>', undefined],
    ['<distance faction="red" to="a" within="900"/>', undefined],
    ['<in-region region="wide" all="true"/>', 5.2],
    ['<variable name="n" at-least="3"/>', 4],
    ['<variable name="n" at-least="2" at-most="2"/>', 2],
    ['<objective-is objective="side"/>', 4],
    ['<mission-is mission="m"/>', 6],
  ])('%s', (when, expected) => {
    const fight = battleOf(field + probe(when)).push('blue', 100, 0);
    expect(firings(fight.run(8))).toEqual(expected ? [expected] : []);
  });

  it('tells who attacked, and for how long that counts', () => {
    const fired = (when) => {
      const gunner = unit('scout blue') + unit('bastion red', 500) + lasting(20);
      const fight = battleOf(
        gunner +
          at(3, '<damage unit="blue" amount="1e6"/>') +
          unit('buoy blue spare', -9000) +
          probe(when, 'repeat="true"'),
      );
      return firings(fight.run(10));
    };
    expect(fired('<attacked unit="red" by="blue"/>').length).toBeGreaterThan(8);
    expect(fired('<attacked unit="red" by="red"/>')).toEqual([]);
    expect(fired('<attacked faction="blue"/>')).toEqual([]);
    expect(fired('<attacked unit="red" within="2"/>').at(-1)).toBeLessThan(6);
  });

  it('finds the ships of a large fleet through the grid', () => {
    const ships = Array.from({ length: 100 }, (_, i) =>
      unit(`buoy red r${i}`, 3000 + (i % 10) * 100, Math.floor(i / 10) * 100),
    );
    const watchers = Array.from(
      { length: 60 },
      (_, i) =>
        `<region id="z${i}" x="2900" y="${i * 5}" radius="105"/>${trigger(`<in-region region="z${i}" faction="red"/>`, SAY, `id="t${i}"`)}`,
    );
    const fight = battleOf(unit('buoy blue') + ships.join('') + watchers.join('')).run(1);
    const near = [...watchers.keys()].filter(
      (i) => Math.hypot(100, Math.min((i * 5) % 100, 100 - ((i * 5) % 100))) <= 105,
    );
    expect(fight.events('trigger').map(({ id }) => id)).toEqual(near.map((i) => `t${i}`));
  });
});

describe('a chance', () => {
  const field = unit('buoy blue') + unit('buoy red', 9000) + lasting(500);
  const blink = at(
    0,
    '<set variable="on"/><wait seconds="0.5"/><set variable="on" value="0"/>',
    'repeat="true"',
  );

  it.each([
    ['<chance of="0.3"/>', 0.3],
    ['<not><chance of="0.3"/></not>', 0.7],
  ])('is rolled once each time the rest comes true: %s', (chance, odds) => {
    const fight = battleOf(field + blink + probe(`<variable name="on"/>${chance}`, 'repeat="true"')).run(400);
    expect(Math.abs(firings(fight).length / 400 - odds)).toBeLessThan(0.08);
  });

  it('is not rolled again while the rest stays true', () => {
    const counts = Array.from({ length: 30 }, (_, seed) => {
      const always = probe('<in-region region="r"/><chance/>', 'repeat="true"');
      return firings(battleOf(`${field}<region id="r"/>${always}`, '', { root: `seed="${seed}"` }).run(5))
        .length;
    });
    expect(new Set(counts)).toEqual(new Set([0, 5]));
  });
});
