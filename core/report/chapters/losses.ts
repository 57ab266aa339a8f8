import { capitalised } from '../../capitalised';
import { hullOfUnit } from '../../sim/battle';
import { IN_HANGAR } from '../../sim/state';
import { timeOf, type Cast } from '../cast';
import {
  block,
  figure,
  listed,
  percentOfWhole,
  say,
  several,
  tableOf,
  type Block,
  type Line,
  type Words,
} from '../document';
import { grouped, ranked, total } from '../tally';

/** The units that were lost, each with its final damage sheet. */

/** A longer list is put into drawers of this many. */
const SHEETS_A_DRAWER = 50;

function gauge(left: number, most: number): Words {
  return most > 0
    ? [`${figure(Math.max(0, left))} of ${figure(most)} `, { share: Math.max(0, left) / most }]
    : '–';
}

function partsOf({ battle }: Cast, unit: number): Words[][] {
  const { units, sections, modules } = battle;
  const hull = hullOfUnit(battle, unit);
  const state = (left: number, most: number): string =>
    left <= 0 ? 'destroyed' : left < most ? 'damaged' : 'whole';
  return hull.sections.flatMap(({ id, health, armor, vital }, section) => {
    const row = units.firstSection[unit] + section;
    const inside = hull.modules.flatMap((module, number) => {
      const left = modules.health[units.firstModule[unit] + number];
      const name = module.id === module.kind ? module.id : `${module.id} (${module.kind})`;
      return module.section === section
        ? [[`└ ${name}`, state(left, module.health), '', gauge(left, module.health)]]
        : [];
    });
    const left = sections.health[row];
    return [
      [
        `${id}${vital ? ' (vital)' : ''}`,
        state(left, health),
        gauge(sections.armor[row], armor),
        gauge(left, health),
      ],
      ...inside,
    ];
  });
}

function lastBlow(cast: Cast, unit: number): Line {
  const { units } = cast.battle;
  const { blow } = cast.chronicle.careers[unit];
  if (units.location[unit] === IN_HANGAR)
    return say`It was in the hangar of ${cast.unit(units.carrier[unit])}. `;
  if (!blow) return [];
  const { mount, cause, section, module, damage } = blow;
  const by = blow.wreck ?? blow.by;
  const means = mount ? cast.gunName(units.hull[by], mount) : cast.cause(cause);
  const place = section ? `the ${section} section${module && `, reaching ${module}`}` : 'the shield';
  return say`Last blow: ${means}${by < 0 ? '' : say` from ${cast.unit(by)}`}, ${damage} to ${place}. `;
}

function attackersOf(cast: Cast, unit: number): Line {
  const { attackers, taken } = cast.chronicle.careers[unit];
  const shares = ranked(attackers, ({ damage }) => damage).map(
    (each) => say`${each.damage} from ${cast.unit(each.unit)}`,
  );
  const rest = taken - total(attackers, ({ damage }) => damage);
  if (shares.length === 0) return say`It took ${taken || 'no'} damage.`;
  return say`It took ${taken} damage: ${listed(rest >= 1 ? [...shares, say`${rest} besides`] : shares)}.`;
}

function sheetOf(cast: Cast, unit: number): Block {
  const { units } = cast.battle;
  const { crew } = hullOfUnit(cast.battle, unit).type.hull;
  const fate = cast.fate(unit);
  const by =
    fate === 'captured' || fate === 'defected'
      ? cast.faction(units.faction[unit])
      : units.lostTo[unit] < 0
        ? undefined
        : cast.unit(units.lostTo[unit]);
  const when = units.lostAt[unit] < 0 ? '' : `${timeOf(units.lostAt[unit])} · `;
  const end = say`${fate === 'derelict' ? 'left derelict' : fate}${by ? say` ${fate === 'surrendered' || fate === 'defected' ? 'to' : 'by'} ${by}` : ''}`;
  const shots = units.shotsFired[unit];
  const record =
    shots > 0
      ? say`It dealt ${units.damageDealt[unit]}, and hit with ${percentOfWhole(units.hits[unit], shots)} of ${several(shots, 'shot')}.`
      : 'It never fired.';
  const hands =
    crew > 0
      ? say` Crew: ${units.crew[unit]} of ${crew} ${fate === 'destroyed' ? 'alive until the end' : 'alive'}.`
      : '';
  return {
    kind: 'fold',
    line: say`${when}${cast.unit(unit)}, ${cast.kind(units.hull[unit])}, ${end}`,
    blocks: [
      block('text', say`${lastBlow(cast, unit)}${attackersOf(cast, unit)} ${record}${hands}`),
      ...tableOf(['Section', 'State', 'Armor', 'Health'], 2, partsOf(cast, unit), (cells) => cells),
    ],
  };
}

function lossesByType(cast: Cast, lost: number[]): Block[] {
  const { firstFaction, hull } = cast.battle.units;
  const fates = grouped(lost, (unit) => cast.fate(unit)).map(([unit]) => cast.fate(unit));
  const types = ranked(
    grouped(lost, (unit) => `${firstFaction[unit]} ${hull[unit]}`),
    ([unit]) => -firstFaction[unit],
  );
  const head = ['Faction', 'Type', ...fates.map(capitalised)];
  return tableOf(head, 2, types, (some) => [
    cast.faction(firstFaction[some[0]]),
    cast.kind(hull[some[0]]),
    ...fates.map((fate) => some.filter((unit) => cast.fate(unit) === fate).length),
  ]);
}

export function losses(cast: Cast, mostSheets: number): Block[] {
  const { battle } = cast;
  const lost = cast.units.filter((unit) => cast.isLost(unit));
  if (lost.length === 0) return [block('text', 'No unit was lost.')];
  // One that was captured has no time of loss, and comes last.
  const when = (unit: number): number =>
    battle.units.lostAt[unit] < 0 ? battle.state.tick : battle.units.lostAt[unit];
  const greatest = ranked(lost, (unit) => hullOfUnit(battle, unit).health).slice(0, mostSheets);
  const shown = ranked(greatest, (unit) => -when(unit));
  const drawers = grouped(shown.entries(), ([i]) => Math.floor(i / SHEETS_A_DRAWER)).map((entries) =>
    entries.map(([, unit]) => unit),
  );
  const drawerOf = (units: number[]): Block => ({
    kind: 'drawer',
    line: say`${timeOf(when(units[0]))} to ${timeOf(when(units[units.length - 1]))} · ${several(units.length, 'unit')}`,
    blocks: units.map((unit) => sheetOf(cast, unit)),
  });
  return [
    ...lossesByType(cast, lost),
    ...(shown.length < lost.length
      ? [
          block(
            'note',
            say`Of ${lost.length} lost units, the ${shown.length} largest have a damage sheet here.`,
          ),
        ]
      : []),
    ...(drawers.length > 1 ? drawers.map(drawerOf) : shown.map((unit) => sheetOf(cast, unit))),
  ];
}
