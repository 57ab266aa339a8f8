import { displayName } from '../../content/definitions/common';
import { describeCommander } from '../../scenario/commanders';
import { hullOfUnit } from '../../sim/battle';
import { levelOf } from '../../sim/commander/delegation';
import { timeOf, type Cast } from '../cast';
import {
  block,
  headed,
  joined,
  listed,
  MOST_ROWS,
  say,
  several,
  tableOf,
  type Block,
  type Line,
} from '../document';
import { handedOver } from '../summary/summary';
import { grouped, ranked } from '../tally';

/** How the battle began: who fought whom, with what, and whom each went for first. */

const MOST_ATTACKS = 12;

/** For each pair of factions that came to blows, the one that struck first. */
function attacks(cast: Cast): Line[] {
  const { fronts, hostileAtFirst } = cast.chronicle;
  const count = cast.factions.length;
  const opened = fronts.flatMap((front, at) => {
    const [a, b] = [Math.floor(at / count), at % count];
    const reply = fronts[b * count + a];
    const isFirst =
      front.tick >= 0 && (reply.tick < 0 || front.tick < reply.tick || (front.tick === reply.tick && a < b));
    return isFirst ? [{ a, b, front, reply, wasAtPeace: !hostileAtFirst[at] }] : [];
  });
  return ranked(opened, ({ front }) => -front.tick).map(({ a, b, front, reply, wasAtPeace }) => {
    const [attacker, victim] = [cast.faction(a), cast.faction(b)];
    const answer =
      reply.tick < 0
        ? say`${victim} never landed a blow in return`
        : say`${victim} struck back ${timeOf(reply.tick) === timeOf(front.tick) ? 'at once' : `at ${timeOf(reply.tick)}`} and dealt ${reply.damage}`;
    const blow = say`${cast.unit(front.unit, a)} hit ${cast.unit(front.target, b)}`;
    return say`${attacker} attacked ${victim}${wasAtPeace ? ', until then at peace,' : ''} at ${timeOf(front.tick)}, when ${blow}, and dealt ${front.damage} damage in all. ${answer}.`;
  });
}

function commanders(cast: Cast): Line[] {
  const { battle } = cast;
  const handed = handedOver(battle);
  return cast.factions.flatMap((faction) => {
    const leader = describeCommander(levelOf(battle, faction));
    if (battle.setup.scenario.factions[faction].commander !== 'none')
      return [say`${cast.faction(faction)} fought under ${leader}.`];
    return faction === battle.rules.player && handed > 0
      ? [say`The player left ${several(handed, 'unit')} of ${cast.faction(faction)} to ${leader}.`]
      : [];
  });
}

export function sides(cast: Cast): Block[] {
  const { battle, chronicle, factions } = cast;
  const names = (some: number[]): Line => listed(some.map((each) => cast.faction(each)));
  const at = (a: number, b: number): number => a * factions.length + b;
  const bystanders = factions.filter((a) =>
    factions.every((b) => chronicle.fronts[at(a, b)].tick < 0 && chronicle.fronts[at(b, a)].tick < 0),
  );
  const neutral = bystanders.filter((a) => factions.every((b) => !battle.state.hostile[at(a, b)]));
  const untouched = bystanders.filter((each) => !neutral.includes(each));
  const teams = grouped(factions, (each) => battle.rules.sides[each]).filter((team) => team.length > 1);
  const attacked = attacks(cast);
  const lines = [
    ...teams.map((team) => say`${names(team)} were allies.`),
    ...commanders(cast),
    ...attacked.slice(0, MOST_ATTACKS),
    ...(attacked.length > MOST_ATTACKS
      ? [say`Of ${attacked.length} pairs of factions that came to blows, those were the first.`]
      : []),
    ...(untouched.length > 0
      ? [say`${names(untouched)} had enemies, but neither dealt nor took a blow.`]
      : []),
    ...(neutral.length > 0 ? [say`${names(neutral)} stayed neutral.`] : []),
  ];
  return [{ kind: 'list', lines }];
}

function armament(cast: Cast, hull: number): Line {
  const { guns, type } = cast.battle.rules.hulls[hull];
  const weapons = grouped(guns, ({ weapon }) => displayName(weapon)).map(
    ([{ weapon }, ...more]) => `${more.length > 0 ? `${more.length + 1} × ` : ''}${displayName(weapon)}`,
  );
  const all = [...weapons, ...(type.hangars.length > 0 ? [several(type.hangars.length, 'hangar')] : [])];
  return all.length > 0 ? joined(all, ', ') : ['Unarmed'];
}

export function orderOfBattle(cast: Cast): Block[] {
  const { battle, chronicle } = cast;
  const { firstFaction, hull, carrier } = battle.units;
  const arrival = (unit: number): string =>
    carrier[unit] >= 0 ? 'launched' : chronicle.careers[unit].arrivedAt > 0 ? 'came later' : '';
  return ranked(
    grouped(cast.units, (unit) => firstFaction[unit]),
    ([unit]) => -firstFaction[unit],
  ).flatMap((own) => {
    const types = ranked(
      grouped(own, (unit) => `${hull[unit]} ${arrival(unit)}`),
      ([unit]) => hullOfUnit(battle, unit).health,
    );
    const later = own.filter(arrival).length;
    const title = say`${cast.faction(firstFaction[own[0]])} · ${several(own.length - later, 'unit')}${later > 0 ? say`, and ${later} more during the battle` : ''}`;
    const head = ['Type', 'Units', 'Armament', 'Health', 'Armor', 'Shield'];
    return headed(
      title,
      tableOf(head, 3, types, (units) => {
        const [first] = units;
        const { health, armor, shield } = hullOfUnit(battle, first);
        const from = carrier[first] >= 0 ? [...new Set(units.map((unit) => carrier[unit]))] : units;
        const names = listed(
          from.map((unit) => cast.unit(unit)),
          4,
        );
        const who =
          carrier[first] >= 0
            ? say`Launched by ${names}`
            : arrival(first)
              ? say`${names}, from ${timeOf(chronicle.careers[first].arrivedAt)}`
              : names;
        return [
          say`${units.length} × ${cast.kind(hull[first])}`,
          who,
          armament(cast, hull[first]),
          health,
          armor,
          shield,
        ];
      }),
    );
  });
}

/** The mounts whose first target was not their ship's. */
function splitFire(cast: Cast, unit: number): Line {
  const { services, firstTarget } = cast.chronicle.careers[unit];
  const apart = services.filter((each) => each.firstTarget >= 0 && each.firstTarget !== firstTarget);
  const targets = grouped(apart, (each) => each.firstTarget).map(
    (mounts) =>
      say`${listed(
        mounts.map(({ mount }) => mount),
        4,
      )} on ${cast.unit(mounts[0].firstTarget)}`,
  );
  return joined(targets, '; ');
}

export function initialTargeting(cast: Cast): Block[] {
  const { battle } = cast;
  const { careers } = cast.chronicle;
  const { hull, firstFaction } = battle.units;
  const choosers = cast.units.filter(
    (unit) => careers[unit].arrivedAt === 0 && careers[unit].firstTarget >= 0,
  );
  if (choosers.length <= MOST_ROWS) {
    const head = ['Unit', 'First target', 'Mounts that chose otherwise', 'At'];
    return tableOf(
      head,
      3,
      ranked(choosers, (unit) => -firstFaction[unit]),
      (unit) => [
        cast.unit(unit),
        cast.unit(careers[unit].firstTarget),
        splitFire(cast, unit),
        timeOf(careers[unit].firstTargetAt),
      ],
    );
  }
  const typeOf = (unit: number): Line => cast.group({ hull: hull[unit], faction: firstFaction[unit] });
  const pairs = grouped(choosers, (unit) =>
    [unit, careers[unit].firstTarget].map((each) => `${firstFaction[each]} ${hull[each]}`).join(),
  );
  return [
    block('note', say`${choosers.length} units chose a target, so they are summarised by type.`),
    ...tableOf(
      ['Units', 'First target', 'How many'],
      2,
      ranked(pairs, ({ length }) => length),
      (units) => [typeOf(units[0]), typeOf(careers[units[0]].firstTarget), units.length],
    ),
  ];
}
