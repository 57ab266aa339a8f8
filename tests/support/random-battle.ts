import type { Catalog } from '../../core/content/catalog';
import { definitions } from '../../core/content/definitions/kinds';
import { weapon } from '../../core/content/definitions/weapon';
import { specsBelow, type ElementSpec } from '../../core/content/fields/spec';
import { Linker } from '../../core/content/link';
import { readHeader } from '../../core/content/mod';
import { parseModFile } from '../../core/content/mod-file';
import { nextRandom, seedRandom, type Random } from '../../core/math/random';
import { checkScenario } from '../../core/scenario/checks';
import { scenario } from '../../core/scenario/scenario';
import { viewScenario } from '../../core/scenario/view';
import type { Battle } from '../../core/sim/battle';
import { setUp } from '../../core/sim/setup';
import { startBattle } from '../../core/sim/start';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { items, Trader } from './random-trade';

/** A pair is the usual span of a number, and `ANY` is any of a choice's options. */
type Fields = Record<string, string | number | boolean | undefined | [number, number] | typeof ANY>;
const ANY = Symbol();

const TIME_LIMIT = 400;
const CELL = 700;

/** Draws the elements of one kind of file. It takes the ranges and options of fields from their declarations. */
export class Dice {
  constructor(
    private readonly random: Random,
    private readonly specs: ElementSpec[],
    /** The chance that a number lies at an end of its range. */
    private readonly wildness: number,
  ) {}

  chance(share: number): boolean {
    return nextRandom(this.random) < share;
  }

  whole(least: number, most: number): number {
    return least + Math.floor(nextRandom(this.random) * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  maybe<Item>(share: number, item: Item): Item | undefined {
    return this.chance(share) ? item : undefined;
  }

  some<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.whole(least, most) }, (_, index) => make(index));
  }

  tag(name: string, fields: Fields = {}, ...children: (string | undefined | string[])[]): string {
    const spec = this.specs.find((each) => each.name === name);
    const attributes = Object.entries(fields).flatMap(([key, field]) => {
      const type = spec?.attributes.get(key)?.type;
      let value = field;
      if (field === ANY && type?.kind === 'choice') value = this.pick(type.options);
      if (Array.isArray(field) && type?.kind === 'number') {
        const usual = field[0] + nextRandom(this.random) * (field[1] - field[0]);
        value = this.chance(this.wildness)
          ? this.pick([type.min, type.max])
          : usual.toFixed(type.whole ? 0 : 2);
      }
      return value === undefined ? [] : ` ${key}="${String(value)}"`;
    });
    return `<${name}${attributes.join('')}>${children.flat().join('')}</${name}>\n`;
  }
}

/** Hulls are numbered, and so are the three definitions of each other kind. */
const HULLS = ['ship', 'ship', 'ship', 'ship', 'ship', 'station', 'base'];
const THREE = ['d0', 'd1', 'd2'];
const ARMS = [...THREE, 'd3', 'd4'];
const PRIORITIES = ['fighter', 'cruiser carrier', 'base station', 'marked bomber'];
const SHAPES = ['30,0 -20,18 -12,0 -20,-18', '90,0 -90,1 -90,-1', '40,40 20,40 20,20 40,20'];

function hull(d: Dice, kind: string, number: number): string {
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

function skills(d: Dice): string {
  return d.tag('skills', { weaponry: [0, 1], tactics: [0, 1], cargo: 0.5 });
}

/** Rockets and guided weapons have few rounds, or the fastest would fill the table by the ten thousand. */
function arms(d: Dice, id: string): string {
  const kind = d.pick(weapon.shape.kind.unwrap().options);
  const isPowered = /rocket|missile|torpedo/.test(kind);
  return (
    d.tag('weapon', {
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
      ammo: isPowered ? d.whole(0, 60) : d.maybe(0.25, [2, 40]),
    }) +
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

function scenarioFor(d: Dice, market: Dice, catalog: Catalog, seed: number): string {
  const factions = d.some(2, 4, (i) => `f${i}`);
  const cast = d.some(4, 14, (i) => {
    const number = d.whole(0, HULLS.length - 1);
    return { id: `u${i}`, type: `h${number}`, kind: HULLS[number], faction: factions[i % factions.length] };
  });
  const ids = cast.map(({ id }) => id);
  const trader = market.maybe(0.6, new Trader(market, catalog, ids, factions));
  const bases = cast.filter(({ kind }) => kind === 'base').map(({ id }) => id);

  // Bodies take cells of a grid, which is wide enough for the largest of them.
  const radii = catalog.entries.map(
    ({ value }) =>
      (value && 'hull' in value ? value.hull.radius : value?.tag === 'scenery' ? value.radius : 0) ?? 0,
  );
  const pitch = Math.max(CELL, 2.2 * Math.max(...radii));
  const free = Array.from({ length: 36 }, (_, cell) => cell);
  const place = (): Fields => {
    const [cell] = free.splice(d.whole(0, free.length - 1), 1);
    return {
      x: Math.round((cell % 6) * pitch),
      y: Math.round(Math.floor(cell / 6) * pitch),
      heading: [0, 360],
    };
  };
  const point = (): Fields => ({ x: [0, 4000], y: [0, 4000] });

  const order = (): string =>
    d.pick([
      d.tag('attack', { target: d.pick(ids) }),
      d.tag('move', point()),
      d.tag('hold', { seconds: d.maybe(0.8, [1, 20]) }),
      d.tag('guard', { target: d.pick(ids) }),
      d.tag(
        'patrol',
        {},
        d.some(1, 3, () => d.tag('point', point())),
      ),
      d.tag('flee'),
      ...bases.map((target) => d.tag('capture', { target })),
    ]);
  const unit = ({ id, type, kind, faction }: (typeof cast)[number], where = place()): string => {
    const definition = catalog.entries.find((entry) => entry.id === type)?.value;
    if (!definition || !('hull' in definition)) throw new Error(`there is no ${kind} ${type}`);
    const { id: section, health, armor } = d.pick(definition.sections);
    const turret = definition.mounts.find((mount) => mount.turret)?.id;
    return d.tag(
      'unit',
      {
        id,
        type,
        faction,
        ...where,
        stance: ANY,
        group: id === 'u0' || d.chance(0.4) ? `${faction}-wing` : undefined,
        target: d.maybe(0.1, d.pick(ids)),
        order: d.maybe(0.05, 'hold'),
        base: kind === 'station' ? bases.at(0) : undefined,
      },
      turret && d.maybe(0.15, d.tag('mount', { id: turret, role: ANY, target: d.maybe(0.5, d.pick(ids)) })),
      d.maybe(
        0.2,
        d.tag('damage', {
          section,
          amount: Math.floor(Math.min(1e12, (health + armor) * d.pick([0.3, 0.8, 0.99]))),
        }),
      ),
      d.maybe(0.1, skills(d)),
      trader?.goods(type),
      trader &&
        market.maybe(
          0.5,
          market.tag(
            'orders',
            {},
            market.some(1, 3, () => trader.order()),
          ),
        ),
      d.maybe(0.3, d.tag('orders', {}, d.some(1, 3, order))),
    );
  };

  const subject = (): Fields =>
    d.pick([{ unit: d.pick(ids) }, { faction: d.pick(factions) }, { group: 'f0-wing' }]);
  const simple = (): string =>
    d.pick([
      d.tag('time', { after: [1, 60] }),
      d.tag('destroyed', subject()),
      d.tag('defeated', subject()),
      d.tag('in-region', { region: 'zone', ...subject() }),
      ...bases.slice(0, 1).map((base) => d.tag('captured', { unit: base })),
      d.tag('time', { after: [0, 20], since: 'first' }),
      d.tag('status', { ...subject(), is: ANY, all: d.chance(0.3) }),
      d.tag('health', { ...subject(), below: [0.3, 1] }),
      d.tag('count', { ...subject(), 'at-most': d.pick([0, 1, 2]) }),
      d.tag('distance', { ...subject(), to: d.pick(ids), within: [200, 2000] }),
      d.tag('attacked', { ...subject(), by: d.maybe(0.5, d.pick(factions)) }),
      d.tag('variable', { name: 'n', 'at-least': d.pick([1, 2, 3]) }),
      d.tag('chance'),
    ]);
  const condition = (): string =>
    d.chance(0.7) ? simple() : d.tag(d.pick(['all', 'any', 'not']), {}, simple(), simple());
  const action = (): string =>
    d.pick([
      d.tag('wait', { seconds: [0, 10] }, d.maybe(0.3, condition())),
      d.tag('orders', { ...subject(), append: d.chance(0.5) }, d.some(1, 2, order)),
      d.tag('change-faction', { ...subject(), to: d.pick(factions) }),
      d.tag('change-relation', { between: 'f0 f1', stance: ANY }),
      d.tag('add', { variable: 'n' }),
      d.tag('damage', { ...subject(), amount: [10, 2000] }),
      d.tag('repair', { ...subject(), amount: d.maybe(0.5, 200) }),
      d.tag('pay', { faction: d.pick(factions), amount: [1, 100] }),
      d.tag('change-environment', { to: d.maybe(0.7, d.pick(THREE)) }),
      d.tag(d.pick(['enable', 'disable']), { trigger: 'first' }),
      d.tag(d.pick(['start-mission', 'end-mission']), { mission: 'side' }),
      d.tag('despawn', { id: 'wave-0' }),
    ]);
  const trigger = (i: number): string => {
    // Spawned units may land on anything, and a trigger that repeats brings them only once.
    const repeat = d.chance(0.3);
    const spawned = d.some(1, 2, (j) => unit({ ...d.pick(cast), id: `late-${i}-${j}` }, point()));
    return d.tag(
      'trigger',
      { id: i === 0 ? 'first' : undefined, repeat, interval: [5, 30] },
      d.tag('when', {}, condition()),
      d.tag(
        'do',
        {},
        d.tag(
          'spawn',
          {
            id: `wave-${i}`,
            watch: d.chance(0.5),
            unique: repeat,
            region: d.maybe(0.2, 'zone'),
            from: d.maybe(0.2, d.pick(ids)),
          },
          spawned,
        ),
        d.some(0, 3, action),
        d.maybe(i === 0 ? 1 : 0, d.tag('add', { variable: 'n' })),
        d.maybe(0.3, d.tag('message', { text: 'Contacts.' })),
        d.maybe(0.05, d.tag('end', { outcome: ANY })),
      ),
    );
  };

  return d.tag(
    'scenario',
    { seed, 'time-limit': TIME_LIMIT, spectate: true, environment: d.maybe(0.3, d.pick(THREE)) },
    factions.map((id, i) =>
      d.tag('faction', {
        id,
        player: i === 0 && d.chance(0.7),
        team: d.maybe(i > 1 ? 0.5 : 0, d.pick(['t0', 't1'])) ?? `t${i}`,
        neutral: i > 1 && d.chance(0.3),
        'accepts-surrender': d.chance(0.7),
        command: d.maybe(0.2, ids[i]),
        credits: trader?.credits(),
      }),
    ),
    d.maybe(factions.length > 2 ? 0.3 : 0, d.tag('relation', { between: 'f1 f2', stance: ANY })),
    cast.map((each) => unit(each)),
    trader?.town(`h${HULLS.indexOf('station')}`, 'h0', -Math.ceil(pitch)),
    d.some(0, 6, () => d.tag('prop', { type: d.pick(THREE), ...place() })),
    d.tag('region', { id: 'zone', ...point(), radius: [200, 1500] }),
    d.tag('mission', { id: 'side', repeatable: true, running: d.chance(0.7) }, trigger(0)),
    d.some(0, 3, (i) => trigger(i + 1)),
    trader && d.tag('trigger', {}, d.tag('when', {}, trader.condition()), d.tag('do', {}, trader.action())),
    d.maybe(
      0.2,
      d.tag('objective', { kind: ANY }, condition(), d.maybe(0.3, d.tag('fail-when', {}, condition()))),
    ),
  );
}

export interface RandomBattle {
  /** Whether its numbers go to the ends of their ranges. */
  wild: boolean;
  definitions: string;
  scenario: string;
  battle: Battle;
}

/** A battle of valid files that uses any feature. Those of odd seeds keep to ordinary numbers. */
export function randomBattle(seed: number): RandomBattle {
  const random = seedRandom(seed);
  const wildness = [0.03, 0, 0.25, 0][seed % 4];
  const d = new Dice(random, specsBelow([definitions]), wildness);
  // Trade has dice of its own, so that a change to it leaves the rest of each battle as it is.
  const market = new Dice(seedRandom(~seed), specsBelow([scenario, definitions]), wildness);
  const xml = d.tag(
    'definitions',
    {},
    ARMS.map((id) => arms(d, id)),
    THREE.map((id) => extras(d, id)),
    items(market, ARMS),
    HULLS.map((kind, number) => hull(d, kind, number)),
  );
  const header = readHeader('random', parseXml('mod.xml', '<mod id="random"/>'), '');
  const { catalog, diagnostics } = new Linker().link([
    { ...header, files: [parseModFile('random/definitions.xml', xml)], assets: new Map() },
  ]);
  const refuse = (found: Parameters<typeof isError>[0][]): void => {
    if (found.some(isError)) throw new Error(found.filter(isError).map(fullMessage).join('\n'));
  };
  refuse(diagnostics);
  const laidOut = scenarioFor(new Dice(random, specsBelow([scenario]), wildness), market, catalog, seed);
  const { document, fault } = parseXml('random/scenario.xml', laidOut);
  if (!document) throw new Error(fullMessage(fault));
  const view = viewScenario(document, { catalog, home: 'random' });
  refuse(checkScenario(view));
  return { wild: wildness > 0, definitions: xml, scenario: laidOut, battle: startBattle(setUp(view), []) };
}
