import { describe, expect, it } from 'vitest';
import { ADRIFT, battleOf, ship, station, unit } from '../../../tests/support/battle';

const STING = '<mount id="gun" weapon="sting"/>';

describe('inertia', () => {
  it('gathers speed at its acceleration, up to its top speed', () => {
    const fight = battleOf(unit('scout blue') + unit('buoy red', 9000));
    expect(fight.run(1).unit('blue').speed).toBeCloseTo(40);
    expect(fight.run(9).unit('blue').speed).toBeCloseTo(100);
  });

  it('brakes with half its thrust', () => {
    const fight = battleOf(unit('scout blue', 0, 0, 'order="hold"') + unit('buoy red', 9000));
    expect(fight.push('blue', 100, 0).run(2).unit('blue').vx).toBeCloseTo(60);
    expect(fight.run(5).unit('blue').speed).toBeCloseTo(0);
    expect(Math.abs(fight.unit('blue').x - 250)).toBeLessThan(3);
  });

  it('drifts on without thrust', () => {
    const fight = battleOf(unit('drifter blue') + unit('buoy red', 9000));
    const { x, y } = fight.push('blue', 30, -40).run(10).unit('blue');
    expect([x, y]).toEqual([expect.closeTo(300), expect.closeTo(-400)]);
  });

  it('turns at its rate, clockwise toward +y', () => {
    const fight = battleOf(unit('scout blue') + unit('buoy red', 0, 9000));
    expect(fight.run(0.5).unit('blue').heading).toBeCloseTo(45);
    expect(fight.run(2).unit('blue').heading).toBeCloseTo(90, 0);
  });
});

describe('preferred range', () => {
  it.each([
    ['closes to it', 3000, '<tactics range="500"/>', 500],
    ['backs off to it', 100, '<tactics range="500"/>', 500],
    ['takes 70% of its shortest range without tactics', 3000, '', 700],
  ])('%s', (_, start, tactics, range) => {
    const fight = battleOf(unit('own blue') + unit('buoy red', start), ship('own', STING + tactics));
    const gaps = [];
    fight
      .run(45)
      .run(10, () => gaps.push(Math.hypot(fight.unit('blue').x - start, fight.unit('blue').y) - 20));
    expect(Math.min(...gaps)).toBeGreaterThan(range * 0.95);
    expect(Math.max(...gaps)).toBeLessThan(range * 1.1);
  });
});

it('stays put on order="hold", and turns to fight', () => {
  const own = ship('own', '<mount id="gun" weapon="ray"/>');
  const fight = battleOf(unit('own blue', 0, 0, 'order="hold"') + unit('buoy red', -800), own).run(5);
  expect(fight.unit('blue')).toMatchObject({ x: 0, y: 0 });
  expect(fight.events('hit')).not.toEqual([]);
});

it('turns its broadside to the enemy', () => {
  const broadside = ship('own', '<mount id="gun" weapon="ray" facing="90"/>');
  const fight = battleOf(unit('own blue', 0, 0, 'order="hold"') + unit('buoy red', 800), broadside).run();
  expect(fight.ending().outcome).toBe('victory');
  expect(Math.abs(fight.unit('blue').heading + 90)).toBeLessThan(4);
});

describe('collisions', () => {
  it('keep momentum, and the lighter ship gives way', () => {
    const heavy = `<ship id="heavy"><hull radius="20" mass="1200"/><engine ${ADRIFT}/></ship>`;
    const fight = battleOf(unit('heavy blue') + unit('drifter red', 100), heavy);
    fight.push('blue', 40, 0).run(5);
    expect([fight.unit('blue').vx, fight.unit('red').vx]).toEqual([expect.closeTo(30), expect.closeTo(30)]);
    expect(fight.unit('red').x - fight.unit('blue').x).toBeCloseTo(40);
  });

  it.each([
    ['a rock', '<prop type="rock" x="300"/>', 180],
    ['a station', unit('wall blue wall', 300), 260],
  ])('stop a ship at the circle of %s', (_, body, stop) => {
    const fight = battleOf(unit('drifter blue') + unit('buoy red', 9000) + body, station('wall'));
    expect(fight.push('blue', 100, 0).run(5).unit('blue')).toMatchObject({ x: expect.closeTo(stop), vx: 0 });
  });
});
