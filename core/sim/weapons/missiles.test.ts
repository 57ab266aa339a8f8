import { describe, expect, it } from 'vitest';
import {
  ADRIFT,
  battleOf,
  lasting,
  ordered,
  ship,
  station,
  TOUGH,
  unit,
} from '../../../tests/support/battle';

const WEAPONS = {
  missile: 'kind="missile" speed="450" acceleration="300" range="3000"',
  'energy-missile': 'kind="energy-missile" speed="450" acceleration="300" range="3000"',
  torpedo: 'kind="torpedo" speed="220" acceleration="60" turn-rate="30" range="6000"',
  rocket: 'kind="rocket" speed="600" acceleration="200" range="2500"',
};
const TURRET = 'turret="w"';
const TUBE = 'weapon="w"';

function armoury(kind, mount = TURRET, attributes = 'ammo="1"') {
  return `<weapon id="w" ${WEAPONS[kind]} ${attributes}/><turret id="w" weapon="w" turn-rate="3600"/>
    ${station('launcher', `${TOUGH}<mount id="tube" ${mount}/>`)}${ship('mark', TOUGH, ADRIFT)}`;
}

/** The places, all round and from near to far, at which one shot does not hit. */
function misses(play) {
  const places = [80, 400, 2000].flatMap((distance) =>
    [0, 90, 180, 225].map((bearing) => ({ distance, bearing })),
  );
  return places.filter(({ distance, bearing }) => {
    const angle = (bearing * Math.PI) / 180;
    const fight = play(distance * Math.cos(angle), distance * Math.sin(angle), angle);
    return fight.run(40).events('hit').length !== 1;
  });
}

it.each([
  ['missile', TURRET, 300],
  ['missile', TUBE, 0],
  ['missile', TUBE, 300],
  ['energy-missile', TUBE, 150],
  ['torpedo', TURRET, 150],
  ['torpedo', TUBE, 0],
  ['torpedo', TUBE, 150],
  ['rocket', TURRET, 0],
  ['rocket', TURRET, 150],
])('a %s from a mount with %s hits a target that crosses at %i m/s', (kind, mount, speed) => {
  const play = (x, y, angle) =>
    battleOf(unit('launcher blue') + ordered('mark red', x, y, '<hold/>'), armoury(kind, mount)).push(
      'red',
      -speed * Math.sin(angle),
      speed * Math.cos(angle),
    );
  expect(misses(play)).toEqual([]);
});

it.each([
  ['missile', 200],
  ['torpedo', 80],
])('a %s hits a target that turns at %i m/s', (kind, speed) => {
  const dancer = ship('dancer', TOUGH, `speed="${speed}" acceleration="${speed}" turn-rate="180"`);
  const play = (x, y) => {
    const route = [
      [300, 300],
      [300, -300],
      [-200, 100],
    ].map(([dx, dy]) => `<point x="${x + dx}" y="${y + dy}"/>`);
    return battleOf(
      unit('launcher blue') + ordered('dancer red', x, y, `<patrol>${route.join('')}</patrol>`),
      armoury(kind, TUBE) + dancer,
    );
  };
  expect(misses(play)).toEqual([]);
});

it.each(['missile', 'torpedo'])(
  'a ship under way scores with a %s from a broadside tube and with its nose gun',
  (kind) => {
    const boat = ship('boat', `<mount id="nose" weapon="ray"/><mount id="tube" ${TUBE} facing="90"/>`);
    const fight = battleOf(
      unit('boat blue') + unit('bastion red', 3500),
      armoury(kind, TUBE, 'ammo="6" reload="5"') + boat,
    ).run(60);
    expect(fight.events('hit', { mount: 'tube' })).toHaveLength(6);
    expect(fight.events('hit', { mount: 'nose' }).length).toBeGreaterThan(25);
  },
);

/** The first missile's velocity and heading on each tick. */
function flightOf(fight) {
  const { missiles } = fight.battle;
  const flight = [];
  fight.run(40, () => {
    if (missiles.count > 0)
      flight.push({ vx: missiles.vx[0], vy: missiles.vy[0], heading: missiles.heading[0] });
  });
  return flight;
}

it.each(['rocket', 'missile', 'torpedo'])(
  'a %s leaves along its barrel and gathers speed at its acceleration',
  (kind) => {
    const flight = flightOf(
      battleOf(unit('launcher blue') + unit('bastion red', 0, 2400), armoury(kind, `${TUBE} facing="90"`)),
    );
    const [speed, acceleration] = ['speed', 'acceleration'].map((name) =>
      Number(WEAPONS[kind].split(`${name}="`)[1].split('"')[0]),
    );
    expect(flight[29]).toMatchObject({ vx: expect.closeTo(0), vy: expect.closeTo(acceleration) });
    expect(flight.at(-1).vy).toBeCloseTo(speed);
  },
);

describe('a torpedo', () => {
  const crossing = (facing, speed) =>
    battleOf(
      unit('launcher blue') + ordered('mark red', 3000, 0, '<hold/>'),
      armoury('torpedo', `${TUBE} facing="${facing}"`),
    ).push('red', 0, speed);

  it.each([
    [0, 0],
    [0, 100],
    [90, 0],
    [90, 100],
    [-90, 60],
    [170, 60],
  ])('from a tube at %i° does not wobble toward a target at %i m/s', (facing, speed) => {
    const fight = crossing(facing, speed);
    const flight = flightOf(fight).filter((_, tick) => tick % 10 === 0);
    const turns = flight
      .slice(1)
      .map(({ heading }, i) => heading - flight[i].heading)
      .filter((turn) => Math.abs(turn) > Math.PI / 360);
    expect(turns.filter((turn, i) => turn * turns[i - 1] < 0).length).toBeLessThanOrEqual(1);
    expect(fight.events('hit')).toHaveLength(1);
  });

  it('never changes its velocity by more than its thrust', () => {
    const flight = flightOf(crossing(90, 100));
    const changes = flight.slice(1).map(({ vx, vy }, i) => Math.hypot(vx - flight[i].vx, vy - flight[i].vy));
    expect(Math.max(...changes) * 30).toBeCloseTo(60);
  });
});

it('a missile burns out soon after its target is gone', () => {
  const inside = unit('launcher blue') + unit('buoy red', 2900) + unit('tower blue other', 2500) + lasting(9);
  const fight = battleOf(inside, armoury('missile'));
  expect([fight.run(1).battle.missiles.count, fight.run(2).battle.missiles.count]).toEqual([1, 0]);
});

describe('point defense', () => {
  const GUARDS = `<weapon id="flak" damage="10" range="700" speed="1200" reload="0.2"/>
    <turret id="flak" weapon="flak" turn-rate="360" role="point-defense"/>
    ${station('flak', `${TOUGH}<mount id="pd" turret="flak"/>`)}
    ${station('beam', `${TOUGH}<mount id="pd" turret="ray"/>`)}`;
  const raid = (kind, attributes, defenders) =>
    battleOf(
      unit('launcher red', 2000, 0, 'target="blue"') + defenders,
      armoury(kind, TURRET, `ammo="3" reload="4" ${attributes}`) + GUARDS,
    ).run(30);
  const DEFENSIVE = unit('beam blue', 0, 0, 'stance="defensive"');

  it.each([
    ['shoots down missiles', 'missile', 'health="20"', unit('flak blue'), 0],
    ['shoots down torpedoes', 'torpedo', 'health="60"', unit('flak blue'), 0],
    ['is taken up in a defensive stance', 'missile', 'health="20"', DEFENSIVE, 0],
    ['is no task for other roles', 'missile', 'health="20"', unit('beam blue'), 3],
    ['cannot stop what has no health', 'missile', '', DEFENSIVE, 3],
    ['cannot stop an energy missile', 'energy-missile', 'health="20"', DEFENSIVE, 3],
    ['is too weak for a tough torpedo', 'torpedo', 'health="5000"', unit('flak blue'), 3],
    [
      'leaves what is aimed at others',
      'missile',
      'health="20"',
      unit('bastion blue') + unit('flak blue near', 0, 100),
      3,
    ],
  ])('%s', (_, kind, attributes, defenders, hits) => {
    const fight = raid(kind, attributes, defenders);
    expect([fight.events('hit', { target: 'blue' }).length, fight.events('intercept').length]).toEqual([
      hits,
      3 - hits,
    ]);
  });

  it('takes the nearest first, and names it as a shot', () => {
    const fight = raid(
      'missile',
      'health="20"',
      DEFENSIVE + unit('launcher red nearer', -1950, 0, 'target="blue"'),
    );
    const launches = fight.events('fire', { weapon: 'w' }).map((event) => event.unit);
    expect(fight.events('target', { mount: 'pd' })[0].target).toBe(`shot:${launches.indexOf('nearer') + 1}`);
  });
});

it.each([
  ['missile', 0],
  ['rocket', 0],
  ['energy-missile', 1],
])('with a rock in the way, a launcher spends %ss: %i', (kind, count) => {
  const fight = battleOf(
    `${unit('launcher blue')}${unit('bastion red', 2000)}<prop type="rock" x="1000" y="0"/>`,
    armoury(kind),
  ).run(20);
  expect([fight.events('fire').length, fight.events('hit').length]).toEqual([count, count]);
});

it('ammunition is counted for each mount, whatever its barrels', () => {
  const definitions = `<weapon id="w" ammo="5"/><turret id="w" weapon="w" barrels="2"/>
    ${station('twin', `<mount id="a" ${TURRET}/><mount id="b" ${TUBE}/>`)}`;
  const fight = battleOf(unit('twin blue') + unit('bastion red', 500), definitions).run(20);
  expect(['a', 'b'].map((mount) => fight.events('fire', { mount }).length)).toEqual([5, 5]);
});
