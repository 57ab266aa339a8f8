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
} from '../../../../tests/support/battle';
import { expectResumes } from '../../../../tests/support/resuming';
import { CUP, maze, propsOf, ROCK_TYPES, wall } from '../../../../tests/support/rocks';
import { obey } from '../../player/obey';

const TYPES = `${ROCK_TYPES}
  ${ship('raider', '<mount id="gun" turret="ray"/><tactics range="300"/>')}
  ${ship('gunboat', '<mount id="gun" turret="ray"/><tactics role="artillery"/>')}
  ${ship('barge', '', 'speed="30" acceleration="10" turn-rate="20"')}
  <ship id="cruiser"><hull radius="120"/><engine speed="100" acceleration="40" turn-rate="90"/></ship>
  ${ship('carrier', '<hangar id="bay" ship="raider" stock="1"/>')}
  ${station('port')}
  <weapon id="limpet" kind="mine" damage="500" fuse="200" lifetime="500" ammo="1" range="9000"/>
  ${ship('layer', `${TOUGH}<mount id="rack" weapon="limpet"/>`)}
  <scenery id="junk" radius="500" solid="false" debris="1" safe-speed="50"/>
  <scenery id="belt" radius="2800" solid="false" debris="0.01" safe-speed="50"/>`;

/** It keeps a battle from ending for want of an enemy, but not from ending in a stalemate. */
const FAR_ENEMY = unit('buoy red far', 0, 90_000);

function among(rocks, inside) {
  return battleOf(inside + propsOf(rocks), TYPES);
}

function sent(type, x, y, from = [0, 0], attributes = '') {
  return ordered(`${type} blue ${type}`, ...from, `<move x="${x}" y="${y}"/>`, attributes);
}

/** Plays until the first unit has carried out its orders. Tells how long that took, and the points that it passed. */
function fly(fight, limit = 900) {
  const { state, units } = fight.battle;
  const track = [];
  while (state.roster[0].orders.length > 0 && !state.result && track.length < limit * 5) {
    fight.run(0.2);
    track.push({ x: units.x[0], y: units.y[0] });
  }
  expect(state.roster[0].orders).toEqual([]);
  const nearestTo = (x, y) => Math.min(...track.map((at) => Math.hypot(at.x - x, at.y - y)));
  return { seconds: track.length / 5, track, end: track.at(-1), nearestTo };
}

describe('out of a cup of rocks, a ship', () => {
  it.each([
    ['raider', 100],
    ['barge', 30],
  ])('moves, as a %s, in little more than the shortest time and without touching', (type, speed) => {
    const { seconds, nearestTo } = fly(among(CUP, sent(type, 4000, 0) + FAR_ENEMY));
    const shortest = Math.hypot(1000, 1500) + 300 + 2000 + Math.hypot(3000, 1620);
    expect(seconds).toBeLessThan((1.3 * shortest) / speed);
    expect(Math.min(...CUP.map(({ x, y }) => nearestTo(x, y)))).toBeGreaterThan(120);
  });

  it.each(['raider', 'gunboat'])('attacks, as a %s, an enemy that is in range behind the rocks', (type) => {
    const fight = among(CUP, unit(`${type} blue`, 700) + unit('buoy red', 1400));
    expect(fight.run(100).ending().outcome).toBe('victory');
  });

  it('catches an enemy that moves', () => {
    const quarry = ordered('barge red', 2000, 0, '<move x="2000" y="9000"/>');
    expect(
      among(CUP, unit('raider blue') + quarry)
        .run(130)
        .ending().outcome,
    ).toBe('victory');
  });

  it('joins the ship that it guards', () => {
    const ward = sent('barge', 9000, 0, [2000, 0]);
    const fight = among(CUP, ordered('raider blue', 0, 0, '<guard target="barge"/>') + ward + FAR_ENEMY);
    expect(fight.run(140).distance('blue', 'barge')).toBeLessThan(300);
  });

  it('flees from an enemy at its mouth', () => {
    const fight = among(CUP, ordered('raider blue', 0, 0, '<flee/>') + unit('buoy red', -3000));
    expect(fight.run(150).unit('blue').status).toBe('escaped');
  });

  it('docks', () => {
    const fight = among(
      CUP,
      ordered('raider blue', 0, 0, '<dock at="port"/>') + unit('port blue port', 1500) + lasting(200),
    );
    expect(fight.run(110).events('dock')).toHaveLength(1);
  });

  it('captures a base', () => {
    const fight = battleOf(
      ordered('raider blue', 0, 0, '<capture target="red"/>') +
        unit('keep red', 1600) +
        propsOf(CUP) +
        lasting(200),
      `${TYPES}<base id="keep"><hull radius="60"/><section health="1000"/></base>`,
    );
    expect(fight.run(200).events('capture')).toHaveLength(1);
  });

  it('returns to its carrier', () => {
    const fight = among(
      CUP,
      unit('carrier blue', 1600, 0, 'order="hold"') + unit('buoy red', 500) + lasting(300),
    );
    expect(fight.run(300).events('recover')).toHaveLength(1);
  });

  it('resumes exactly from a save in mid-route', () => {
    const fight = among(CUP, sent('raider', 4000, 0) + sent('cruiser', 4000, 500, [0, 500]) + FAR_ENEMY).run(
      10,
    );
    expect(fight.battle.state.roster[0].route.points.length).toBeGreaterThan(2);
    expectResumes(fight, 30);
  });

  it('drops its route for a new order', () => {
    const fight = among(CUP, sent('raider', 4000, 0) + FAR_ENEMY).run(3);
    obey(fight.battle, { type: 'order', units: [0], order: { tag: 'move', x: 4000, y: 300 }, queue: false });
    const { end } = fly(fight);
    expect(Math.hypot(end.x - 4000, end.y - 300)).toBeLessThan(45);
  });
});

describe('at a wall with a gap of 200 m', () => {
  const rocks = [...wall([1500, -2000], [1500, 200]), ...wall([1500, 600], [1500, 2000])];

  it('a small ship goes through, and a large one round', () => {
    expect(fly(among(rocks, sent('raider', 3000, 0) + FAR_ENEMY)).nearestTo(1500, 400)).toBeLessThan(80);
    expect(fly(among(rocks, sent('cruiser', 3000, 0) + FAR_ENEMY)).nearestTo(1500, 400)).toBeGreaterThan(800);
  });

  it('a crowd goes through, and none that is jostled follows the wall instead', () => {
    const crowd = Array.from({ length: 25 }, (_, i) =>
      ordered(`scout blue s${i}`, (i % 5) * 100, Math.floor(i / 5) * 100, '<move x="3000" y="0"/>'),
    );
    const fight = among(rocks, crowd.join('') + lasting(200)).run(45);
    expect(Math.min(...fight.battle.units.x.subarray(0, 25))).toBeGreaterThan(1700);
  });

  it('a formation goes the way that its widest ship can', () => {
    const wing =
      sent('raider', 4000, 0, [0, 0], 'group="wing"') + sent('cruiser', 4000, 0, [-300, 200], 'group="wing"');
    const fight = among(rocks, wing + lasting(200));
    expect(fly(fight).nearestTo(1500, 400)).toBeGreaterThan(800);
    expect(fight.run(5).distance('raider', 'cruiser')).toBeLessThan(500);
  });

  it('a wide formation of small ships narrows, and forms again', () => {
    const places = [0, -400, -200, 200, 400];
    const wing = places.map((y) =>
      ordered(`raider blue at${y}`, -Math.abs(y) / 2, y, '<move x="4000" y="0"/>', 'group="wing"'),
    );
    const fight = among(rocks, wing.join('') + lasting(200)).run(75);
    for (const y of places) expect(fight.distance('at0', `at${y}`)).toBeCloseTo(Math.hypot(y / 2, y), -2);
    expect(fight.unit('at0').x).toBeGreaterThan(3900);
  });
});

it('a ship goes round a wall of stations, and straight on once they are gone', () => {
  const stations = Array.from({ length: 41 }, (_, i) =>
    unit(`buoy blue s${i}`, 1000, (i - 20) * 80, 'group="wall"'),
  );
  const inside = sent('raider', 2000, 0) + stations.join('') + FAR_ENEMY;
  const round = fly(among([], inside));
  expect(round.nearestTo(1000, 0)).toBeGreaterThan(700);
  const removal = trigger('<time after="2"/>', '<damage group="wall" amount="1000"/>');
  expect(fly(among([], inside + removal)).seconds).toBeLessThan(round.seconds * 0.7);
});

it.each([1, 2])('a ship finds its way through maze %i', (seed) => {
  const { end } = fly(among(maze(seed, 4, 600), sent('raider', 1800, 1800) + FAR_ENEMY));
  expect(Math.hypot(end.x - 1800, end.y - 1800)).toBeLessThan(45);
});

describe('a move ends at the nearest place that can be reached', () => {
  const ring = wall([2000, -600], [3200, -600], [3200, 600], [2000, 600], [2000, -600]);

  it.each([
    ['in a rock', [{ x: 2000, y: 0, radius: 250 }], [0, 0], [2100, 0], [2295, 0], 35],
    ['in the very middle of a rock', [{ x: 2000, y: 0, radius: 250 }], [0, 0], [2000, 0], [1705, 0], 25],
    ['in a closed ring', ring, [0, 0], [2700, 400], [2700, 705], 42],
    ['out of a closed ring', ring, [2400, 0], [9000, 100], [3095, 100], 15],
  ])('%s', (_, rocks, from, to, nearest, most) => {
    const fight = among(rocks, sent('barge', ...to, from).replaceAll('barge', 'scout') + lasting(200));
    const { seconds, end } = fly(fight);
    expect(Math.hypot(end.x - nearest[0], end.y - nearest[1])).toBeLessThan(45);
    expect(seconds).toBeLessThan(most);
    expect(fight.run(10).unit('scout').speed).toBeLessThan(1);
  });

  it('for a crowd too', () => {
    const crowd = Array.from({ length: 12 }, (_, i) =>
      ordered(`scout blue s${i}`, 0, i * 90 - 500, '<move x="2200" y="100"/>'),
    );
    const { battle } = among(ring, crowd.join('') + lasting(200)).run(60);
    expect(battle.state.roster.flatMap(({ orders }) => orders)).toEqual([]);
  });
});

describe('hazards', () => {
  const past = (inside, type = 'raider') => fly(among([], sent(type, 6000, 0) + inside + lasting(900)));

  it('a ship goes round debris, unless it is too slow to be harmed', () => {
    expect(past('<prop type="junk" x="3000"/>').nearestTo(3000, 0)).toBeGreaterThan(500);
    expect(past('<prop type="junk" x="3000"/>', 'barge').nearestTo(3000, 0)).toBeLessThan(10);
  });

  it('it crosses debris when the way round is long, and still avoids a station', () => {
    const { nearestTo, seconds } = past(`<prop type="belt" x="3000"/>${unit('tower red', 3000, 300)}`);
    expect(nearestTo(3000, 300)).toBeGreaterThan(1020);
    expect(seconds).toBeLessThan(70);
  });

  it('it keeps out of the reach of a hostile station, but not of a friendly one', () => {
    expect(past(unit('tower red', 3000, 100)).nearestTo(3000, 100)).toBeGreaterThan(1020);
    expect(past(unit('tower blue tower', 3000, 100)).nearestTo(3000, 100)).toBeLessThan(110);
  });

  it.each([
    ['avoids a mine that its side sees', '', 0],
    ['runs into one that it cannot see', '<sensors range="50"/>', 1],
  ])('it %s', (_, sensors, triggered) => {
    const layer = ordered('layer red', 3000, 0, '<move x="3000" y="20000"/>');
    const fight = battleOf(
      sent('mule', 6000, 0) + layer + lasting(100),
      TYPES + ship('mule', TOUGH + sensors),
    );
    expect(fight.run(2).battle.missiles.count).toBe(1);
    fly(fight);
    expect(fight.battle.missiles.count).toBe(1 - triggered);
  });
});

it('a ship with a clear line has no route, and flies as in open space', () => {
  const [open, rocky] = [[], CUP].map((rocks) =>
    among(rocks, sent('raider', -5000, 300) + FAR_ENEMY).run(20),
  );
  expect(rocky.battle.state.roster[0].route).toBeUndefined();
  expect(rocky.unit('raider')).toEqual(open.unit('raider'));
});
