import type { Catalog } from '../../core/content/catalog';
import { COMMANDER_LEVELS } from '../../core/scenario/elements/objects';
import { ANY, type Dice, type Fields } from './dice';
import { HULLS, skills, THREE } from './random-definitions';
import { randomRefit } from './random-fits';
import { Trader } from './random-trade';

const TIME_LIMIT = 400;
const CELL = 700;

export function randomScenario(d: Dice, market: Dice, yard: Dice, catalog: Catalog, seed: number): string {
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
      (value && 'deck' in value ? value.hull.radius : value?.tag === 'scenery' ? value.radius : 0) ?? 0,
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
      d.tag('attack', { target: d.pick(ids), range: seed % 3 === 0 ? (seed * 37) % 2000 : undefined }),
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
      d.tag('capture', { target: d.pick(ids) }),
    ]);
  const unit = ({ id, type, kind, faction }: (typeof cast)[number], where = place()): string => {
    const definition = catalog.entries.find((entry) => entry.id === type)?.value;
    if (!definition || !('deck' in definition)) throw new Error(`there is no ${kind} ${type}`);
    const { id: section, health, armor } = d.pick(definition.sections);
    const turret = definition.mounts.find((mount) => mount.turret)?.id;
    const { fit, swap } = randomRefit(yard, catalog, type, turret);
    return d.tag(
      'unit',
      {
        id,
        type,
        fit,
        faction,
        ...where,
        stance: ANY,
        group: id === 'u0' || d.chance(0.4) ? `${faction}-wing` : undefined,
        target: d.maybe(0.1, d.pick(ids)),
        order: d.maybe(0.05, 'hold'),
        base: kind === 'station' ? bases.at(0) : undefined,
      },
      swap,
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
      d.tag('captured', subject()),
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
        commander: COMMANDER_LEVELS[((seed >> 1) * (i + 1)) % COMMANDER_LEVELS.length],
        command: d.maybe(0.2, ids[i]),
        credits: trader?.credits(),
      }),
    ),
    d.maybe(factions.length > 2 ? 0.3 : 0, d.tag('relation', { between: 'f1 f2', stance: ANY })),
    cast.map((each) => unit(each)),
    trader?.town(`h${HULLS.indexOf('station')}`, 'h0', -Math.ceil(pitch)),
    d.some(0, 6, () => d.tag('prop', { type: d.pick(THREE), ...place() })),
    d.tag('deploy', { faction: factions[0], radius: 5000 }),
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
