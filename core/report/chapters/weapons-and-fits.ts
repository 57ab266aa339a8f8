/** What each weapon, fit and ship system came to, for a player who is about to refit. */
import { TICKS_PER_SECOND } from '../../sim/clock';
import { isAlly } from '../../sim/hostility';
import { timeOf, type Cast } from '../cast';
import { isItemised } from '../chronicle/itemised';
import { block, headed, say, tableOf, type Block, type Line, type Words } from '../document';
import { chainSentence, chainsOf, greatestChains } from '../sentences/death-blasts';
import { lessonsFor } from '../sentences/lessons';
import { grouped, ranked, total } from '../tally';
import { damagePerPoint, designRecordsOf, weaponRecordsOf, type WeaponRecord } from '../weapon-records';

const MOST_TURNING_POINTS = 8;
/** With more factions, only the first get their lessons. */
const MOST_TAUGHT = 8;

type Column<Row> = [head: string, valueOf: (row: Row) => number];

/** A table of figures after a name and a faction. A row or a column with nothing but zeros is left out. */
function sparseTable<Row>(
  cast: Cast,
  title: string,
  rows: readonly Row[],
  nameOf: (row: Row) => [name: string, faction: number],
  columns: Column<Row>[],
): Block[] {
  const kept = columns.filter(([, valueOf]) => rows.some((row) => valueOf(row) > 0));
  const filled = rows.filter((row) => kept.some(([, valueOf]) => valueOf(row) > 0));
  return tableOf([title, 'Faction', ...kept.map(([head]) => head)], 2, filled, (row): Words[] => {
    const [name, faction] = nameOf(row);
    return [name, cast.faction(faction), ...kept.map(([, valueOf]) => valueOf(row))];
  });
}

function weaponTable(cast: Cast, columns: Column<WeaponRecord>[]): Block[] {
  return sparseTable(cast, 'Weapon', weaponRecordsOf(cast), ({ name, faction }) => [name, faction], columns);
}

function byFit(cast: Cast): Block[] {
  const head = ['Ship', 'Faction', 'Units', 'Cost of one', 'Lost', 'Taken', 'Dealt', 'Dealt a point'];
  const byWorth = ranked(designRecordsOf(cast), damagePerPoint);
  return tableOf(
    head,
    2,
    ranked(byWorth, ({ faction }) => -faction),
    (record) => [
      cast.typeName(record.hull),
      cast.faction(record.faction),
      record.units.length,
      record.cost,
      record.units.filter((unit) => cast.isLost(unit)).length,
      total(record.units, (unit) => cast.chronicle.careers[unit].taken),
      record.dealt,
      record.cost > 0 ? damagePerPoint(record).toFixed(1) : '–',
    ],
  );
}

function ticksCloaked({ battle, chronicle }: Cast, unit: number): number {
  const { ticks = 0, since = -1 } = chronicle.careers[unit].cloak ?? {};
  return ticks + (since < 0 ? 0 : battle.state.tick - since);
}

function byType(cast: Cast, columns: Column<number>[]): Block[] {
  const { firstFaction, hull } = cast.battle.units;
  return sparseTable(
    cast,
    'Ship',
    grouped(cast.units, (unit) => `${firstFaction[unit]} ${hull[unit]}`),
    ([unit]) => [cast.typeName(hull[unit]), firstFaction[unit]],
    columns.map(([head, valueOf]) => [head, (units) => total(units, valueOf)]),
  );
}

function systems(cast: Cast): Block[] {
  const { careers } = cast.chronicle;
  const { carrier } = cast.battle.units;
  const craft = cast.units.map(() => 0);
  for (const unit of cast.units) if (carrier[unit] >= 0) craft[carrier[unit]]++;
  return byType(cast, [
    ['Hits past its arc', (unit) => careers[unit].unshielded?.hits ?? 0],
    ['Their damage', (unit) => careers[unit].unshielded?.damage ?? 0],
    ['Seconds cloaked', (unit) => ticksCloaked(cast, unit) / TICKS_PER_SECOND],
    ['Craft launched', (unit) => craft[unit]],
    ['Mines swept', (unit) => careers[unit].swept ?? 0],
  ]);
}

function deathBlasts(cast: Cast): Block[] {
  const { careers } = cast.chronicle;
  const [friends, others] = [cast.units.map(() => 0), cast.units.map(() => 0)];
  for (const unit of chainsOf(cast).flatMap(({ killed }) => killed)) {
    const wreck = careers[unit].blow?.wreck ?? unit;
    (isAlly(cast.battle, wreck, unit) ? friends : others)[wreck]++;
  }
  return byType(cast, [
    ['Blew up', (unit) => Number(careers[unit].deathBlast !== undefined)],
    ['Damage to friends', (unit) => careers[unit].deathBlast?.friendly ?? 0],
    ['Friends destroyed', (unit) => friends[unit]],
    ['Damage to others', (unit) => careers[unit].deathBlast?.other ?? 0],
    ['Others destroyed', (unit) => others[unit]],
  ]);
}

function list(lines: Line[]): Block[] {
  return lines.length > 0 ? [{ kind: 'list', lines }] : [];
}

/** The death blasts that destroyed most. */
export function turningPoints(cast: Cast): Block[] {
  const chains = greatestChains(cast, MOST_TURNING_POINTS);
  return list(chains.map((chain) => say`${timeOf(chain.tick)} · ${chainSentence(cast, chain)}`));
}

export function weaponsAndFits(cast: Cast): Block[] {
  if (!isItemised(cast.battle.rules)) return [];
  const taught = ranked(cast.factions, (faction) => Number(faction === cast.battle.rules.player));
  return [
    ...taught
      .slice(0, MOST_TAUGHT)
      .flatMap((faction) =>
        headed(say`Lessons for ${cast.faction(faction)}`, list(lessonsFor(cast, faction))),
      ),
    ...headed('By fit', [...byFit(cast), block('note', 'What a ship dealt includes what its craft did.')]),
    ...headed(
      'What each weapon did to ships',
      weaponTable(cast, [
        ['To shields', ({ shield }) => shield],
        ['To armor', ({ armor }) => armor],
        ['To hulls', ({ hull }) => hull],
        ['Caught in blasts', ({ blasted }) => blasted],
        ['Hit by piercing', ({ pierced }) => pierced],
        ['Perks inflicted', ({ perks }) => perks],
        ['Hits past an arc', ({ unshielded }) => unshielded],
      ]),
    ),
    ...headed(
      'Mines',
      weaponTable(cast, [
        ['Laid', ({ laid }) => laid],
        ['Triggered', ({ triggered }) => triggered],
        ['Swept', ({ swept }) => swept],
        ['Expired', ({ expired }) => expired],
      ]),
    ),
    ...headed('Ship systems', systems(cast)),
    ...headed('Death blasts', deathBlasts(cast)),
  ];
}
