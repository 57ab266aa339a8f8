import { weapon } from '../../core/content/definitions/weapon';
import { ANY, type Dice, type Fields } from './dice';
import { randomSystems } from './random-systems';
import { items } from './random-trade';

/** Hulls are numbered, and so are the three definitions of each other kind. */
export const HULLS = ['ship', 'ship', 'ship', 'ship', 'ship', 'station', 'base'];
export const THREE = ['d0', 'd1', 'd2'];
const ARMS = [...THREE, 'd3', 'd4'];
const PRIORITIES = ['fighter', 'cruiser carrier', 'base station', 'marked bomber'];
const SHAPES = ['30,0 -20,18 -12,0 -20,-18', '90,0 -90,1 -90,-1', '40,40 20,40 20,20 40,20'];

function hull(d: Dice, armoury: Dice, kind: string, number: number): string {
  const sections = d.some(1, 3, (i) => `s${i}`);
  const section = (id: string): string =>
    d.tag(
      'section',
      { id, health: [100, 900], armor: d.maybe(0.5, [0, 300]), share: [1, 3], vital: d.chance(0.7) },
      d.some(0, 2, (i) =>
        d.tag('module', { id: `m${i}`, kind: ANY, health: [30, 400], crew: d.maybe(0.3, [0, 30]) }),
      ),
    );
  const mount = (i: number): string =>
    d.tag('mount', {
      id: `g${i}`,
      [kind === 'ship' && d.chance(0.3) ? 'weapon' : 'turret']: d.pick(ARMS),
      x: [-10, 10],
      y: [-10, 10],
      facing: d.maybe(0.3, [-180, 180]),
      arc: d.maybe(0.4, [60, 360]),
      section: d.maybe(0.3, d.pick(sections)),
    });
  const mounts = d.some(d.chance(0.15) ? 0 : 1, 3, mount);
  // A hull launches its own type one at a time, and only the first type in numbers, so that fleets stay small.
  const craft = d.whole(0, number);
  const load: Fields =
    craft === 0 && number > 0
      ? { stock: [1, 6], 'max-active': d.pick([1, 3, 6]) }
      : { stock: 1, 'max-active': [1, 4] };
  const interval: Fields['interval'] = craft === number ? d.whole(8, 30) : [1, 8];
  return d.tag(
    kind,
    {
      id: `h${number}`,
      class: kind === 'ship' ? ANY : undefined,
      tags: d.maybe(0.3, 'marked'),
      abilities: d.maybe(0.5, d.pick([...THREE, THREE.join(' ')])),
    },
    d.tag('hull', {
      radius: [12, 150],
      mass: [20, 9000],
      shape: d.maybe(0.3, d.pick(SHAPES)),
      crew: d.maybe(0.5, d.whole(1, 90)),
      ...armoury.draw('hull', {
        'death-blast': armoury.maybe(0.3, [50, 900]),
        'blast-radius': armoury.maybe(0.5, [100, 700]),
      }),
    }),
    kind === 'ship'
      ? d.tag('engine', { speed: [50, 300], acceleration: [15, 150], 'turn-rate': [15, 180] })
      : '',
    d.maybe(0.4, d.tag('shield', { capacity: [50, 400], recharge: [1, 15], delay: [1, 6] })),
    d.maybe(0.3, d.tag('energy', { capacity: [20, 200], recharge: [0, 5] })),
    sections.map(section),
    mounts,
    d.maybe(0.4, deck(d, mounts.length)),
    d.maybe(
      number === 0 ? 0 : 0.3,
      d.tag('hangar', { id: 'bay', ship: `h${craft}`, ...load, interval, rearm: [1, 10] }),
    ),
    d.tag('tactics', {
      prefers: ANY,
      range: d.maybe(0.3, [100, 600]),
      priority: d.maybe(0.3, d.pick(PRIORITIES)),
      style: d.maybe(0.3, ANY),
      'surrender-below': d.maybe(0.3, [0.1, 0.5]),
    }),
    d.maybe(0.3, skills(d)),
  );
}

/** The middle row is open, so every post can be reached. */
function deck(d: Dice, mounts: number): string {
  const guns = 'ABC'.slice(0, mounts);
  const side = (marks: string): string =>
    marks
      .padEnd(4, '#')
      .replace(/./g, (mark) => mark + d.some(2, 2, () => d.pick(['.', '.', '=', '#'])).join(''));
  const people = (): Fields => ({
    crew: d.whole(1, 4),
    start: d.maybe(0.2, d.whole(0, 6)),
    priority: d.maybe(0.2, [0, 50]),
  });
  return d.tag(
    'deck',
    { speed: [2, 8], passing: [0.1, 1], scent: [0, 2], casualties: [0.2, 2] },
    [side(`T${guns}`), '='.padEnd(12, '.'), side('STSK')].map((row) => d.tag('row', {}, row)),
    d.tag('floor', { mark: '=', speed: [1, 12] }),
    Object.entries({ S: 'supply', T: 'thruster', K: 'cockpit' }).map(([mark, kind]) =>
      d.tag('post', { mark, kind, ...people() }),
    ),
    Array.from(guns, (mark, i) =>
      d.tag('post', {
        mark,
        mount: `g${i}`,
        ...people(),
        supplied: d.chance(0.8),
        load: d.maybe(0.3, [1, 9]),
        magazine: d.maybe(0.3, [1, 30]),
      }),
    ),
  );
}

export function skills(d: Dice): string {
  return d.tag('skills', { weaponry: [0, 1], tactics: [0, 1], cargo: 0.5 });
}

/** What a shot does where it arrives, and the ways in which a gun may fire it. */
function warhead(d: Dice): Fields {
  return {
    'vs-shield': d.maybe(0.25, [0, 3]),
    'vs-armor': d.maybe(0.25, [0, 3]),
    'vs-hull': d.maybe(0.25, [0.5, 2]),
    'blast-radius': d.maybe(0.3, [60, 300]),
    fuse: d.maybe(0.25, [5, 60]),
    pierce: d.maybe(0.2, [2, 4]),
    push: d.maybe(0.2, [-20_000, 20_000]),
    perk: d.maybe(0.2, d.pick(THREE)),
    'perk-chance': d.maybe(0.7, [0, 1]),
    energy: d.maybe(0.2, [1, 10]),
    burst: d.maybe(0.2, [2, 5]),
    'burst-delay': d.maybe(0.5, [0, 0.4]),
    charge: d.maybe(0.15, [0.2, 3]),
    duration: d.maybe(0.4, [0.2, 3]),
    'min-range': d.maybe(0.15, [50, 400]),
    priority: d.maybe(0.15, d.pick(PRIORITIES)),
  };
}

/** Rockets, guided weapons, mines and shells that split have few rounds, or the fastest would fill the table by the ten thousand. */
function arms(d: Dice, armoury: Dice, id: string): string {
  const kind = d.pick(weapon.shape.kind.unwrap().options);
  const earlier = ARMS.slice(0, ARMS.indexOf(id));
  const split =
    earlier.length > 0 && armoury.chance(0.2)
      ? armoury.tag('split', {
          weapon: armoury.pick(earlier),
          count: armoury.whole(1, 4),
          distance: [0, 500],
          spread: [0, 120],
        })
      : '';
  const isLasting = /rocket|missile|torpedo|mine/.test(kind) || split !== '';
  return (
    d.tag(
      'weapon',
      {
        id,
        kind,
        damage: [15, 120],
        range: [700, 2000],
        speed: [350, 1200],
        acceleration: d.maybe(0.4, [150, 900]),
        'turn-rate': d.maybe(0.4, [30, 240]),
        lifetime: [8, 20],
        health: d.maybe(0.6, [1, 40]),
        reload: [0.4, 4],
        spread: d.maybe(0.5, [0, 10]),
        pellets: d.maybe(0.2, [2, 6]),
        accuracy: [0.4, 1],
        ammo: isLasting ? d.whole(0, 60) : d.maybe(0.25, [2, 40]),
        ...armoury.draw('weapon', warhead(armoury)),
      },
      split,
    ) +
    d.tag('turret', {
      id,
      weapon: id,
      barrels: [1, 3],
      'turn-rate': [30, 240],
      role: ANY,
      priority: d.maybe(0.3, d.pick(PRIORITIES)),
    })
  );
}

function extras(d: Dice, id: string): string {
  const hazards = (): Fields => ({
    'sensor-range': d.maybe(0.5, [500, 3000]),
    debris: d.maybe(0.5, [1, 20]),
    'safe-speed': [40, 150],
  });
  const effect = (): string =>
    d.pick([
      d.tag('try-escape', { success: [0, 1] }),
      d.tag('add-stat', { stat: ANY, amount: [20, 150] }),
      d.tag('remove-perk', { perk: d.pick(THREE) }),
      d.tag('add-perk', { perk: d.pick(THREE) }),
      d.tag('inflict-damage', { amount: [20, 150] }),
      d.tag('defend', { share: [0.2, 0.8], duration: [1, 6] }),
    ]);
  return [
    d.tag('perk', {
      id,
      duration: [1, 8],
      harmful: d.chance(0.6),
      stuns: d.chance(0.25),
      'damage-per-second': d.maybe(0.4, [1, 20]),
      'repair-per-second': d.maybe(0.2, [1, 10]),
      speed: [0.5, 1.5],
      'damage-taken': [0.5, 1.5],
      'damage-dealt': [0.5, 1.5],
    }),
    d.tag(
      'ability',
      { id, range: [200, 1200], cooldown: [10, 30], chance: d.maybe(0.5, [0.2, 1]), energy: [0, 50] },
      d.some(1, 3, effect),
    ),
    d.tag('scenery', { id, radius: [40, 300], solid: d.chance(0.6), ...d.maybe(0.5, hazards()) }),
    d.tag('environment', { id, ...hazards() }),
  ].join('');
}

export function randomDefinitions(d: Dice, market: Dice, armoury: Dice): string {
  return d.tag(
    'definitions',
    {},
    ARMS.map((id) => arms(d, armoury, id)),
    THREE.map((id) => extras(d, id)),
    items(market, ARMS),
    HULLS.map((kind, number) => hull(d, armoury, kind, number)),
    armoury.chance(2 / 3) ? randomSystems(armoury, HULLS) : '',
  );
}
