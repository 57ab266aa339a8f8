/** Makes a fight between two to four sides, as an ordinary scenario. */
import type { Catalog, Entry } from '../../content/catalog';
import { XML_FORMAT } from '../../content/definitions/manifest';
import { randomFromText, type Random } from '../../math/random';
import { toSignificant } from '../../math/round';
import { newDocument, newElement, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { FACTION_COLORS } from '../factions';
import type { CommanderLevel } from '../elements/objects';
import { TABLE_METRES } from '../elements/table';
import { gapLasting } from './approach';
import type { Difficulty } from './bounty-terms';
import { drawOne } from './draw';
import { drawMusic } from './music';
import { NAMED_RADIUS, nameMaker } from './names';
import { zoneAround, type Member, type Placed } from './ranks';
import { basesOf, CannotGenerate, named, neededRosters, rosterName, usable } from './rosters';
import { draftForces, musterForces, type Force, type ShipCount } from './skirmish-forces';
import { BASE_ID, CONVOY_GROUP, STAGINGS, transportId } from './skirmish-setups';
import {
  ALLIED_COMMANDER,
  ANY,
  ENEMIES,
  NONE,
  SETUPS,
  USUAL_SKIRMISH,
  type SetupName,
  type SkirmishOptions,
} from './skirmish-terms';
import { entriesOf } from './warships';
import { designValues, remarked, requirementsFor, type Requirements } from './writing';

export interface Side extends Force {
  id: string;
  name: string;
  color: string;
}

export interface Skirmish {
  document: XmlDocument;
  title: string;
  briefing: string;
  sides: Side[];
}

const SIDE_IDS = ['alpha', 'bravo', 'charlie', 'delta'];
const NUMERALS = ['', ' II', ' III', ' IV'];
const MOST_NAMED = 6;
const TIME_LIMIT = 1200;
/** How long fleets that fly straight at each other go without a shot, at the least. */
export const CLOSING_SECONDS = 10;
const LEAST_GAP = 400;
/** The usual budget buys this many ships of middling cost. */
const USUAL_SHIPS = 8;

/** Sides keep their faction's name and colour, unless an earlier side has those. */
function dress(forces: readonly Force[]): Side[] {
  const colors: string[] = [];
  const own = forces.map(({ roster }) => roster.faction?.value?.color);
  const names = forces.map(({ roster }) => rosterName(roster));
  return forces.map((force, i) => {
    const spares = FACTION_COLORS.map(({ color }) => color).filter((color) => !own.includes(color));
    colors.push([own[i] ?? spares[0], ...spares].find((color) => !colors.includes(color)) as string);
    const namesakes = names.slice(0, i).filter((name) => name === names[i]).length;
    return { ...force, id: SIDE_IDS[i], name: names[i] + NUMERALS[namesakes], color: colors[i] };
  });
}

/** The sides as far as they are chosen, for a builder to show even while one has a `fault`. */
export function draftSides(catalog: Catalog, options: SkirmishOptions): Side[] {
  return dress(draftForces(catalog, options));
}

/** From the rear to the front: what is to be defended, what cannot move, and then ships by size. */
function membersOf({ squadrons, charge }: Force, side: number): Member[] {
  const isMobile = ({ ship }: ShipCount): number => Number(ship.speed > 0);
  const inOrder = squadrons.toSorted((a, b) => isMobile(a) - isMobile(b) || b.ship.radius - a.ship.radius);
  return [...(charge ? [charge] : []), ...inOrder].flatMap((squadron) =>
    Array<Member>(squadron.count).fill({
      ship: squadron.ship,
      side,
      isCharge: squadron === charge,
      deploys: side === 0,
    }),
  );
}

function environmentFor(random: Random, catalog: Catalog, name: string): Entry<'environment'> | undefined {
  const environments = usable(catalog, 'environment');
  const drawn = drawOne(random, [undefined, ...environments]);
  if (name === ANY) return drawn;
  return name === NONE ? undefined : named(environments, ({ key }) => key, name, 'environment');
}

function commanderOf(
  side: Side,
  [own]: readonly Side[],
  options: SkirmishOptions,
): CommanderLevel | undefined {
  if (side.team !== own.team) return ENEMIES[options.difficulty].commander;
  return side !== own || options.isLed ? ALLIED_COMMANDER : undefined;
}

function factionElement(
  side: Side,
  sides: readonly Side[],
  options: SkirmishOptions,
  { nameOf }: Requirements,
): XmlElement {
  const { id, name, color, team, roster } = side;
  const type = roster.faction;
  return newElement('faction', {
    id,
    type: type && nameOf(type),
    name: name === type?.value?.name ? undefined : name,
    color: color === type?.value?.color ? undefined : color,
    team: sides.some((other) => other !== side && other.team === team) ? `team-${team}` : undefined,
    player: side === sides[0] || undefined,
    commander: commanderOf(side, sides, options),
  });
}

function unitElements(
  ships: readonly Placed[],
  faction: string,
  nextName: () => string,
  needs: Requirements,
): XmlElement[] {
  let [warships, transports] = [0, 0];
  const roleOf = ({ ship, isCharge }: Placed): [identity: Values, role?: Values] => {
    const kind = ship.type.tag;
    if (kind === 'base') return [{ id: BASE_ID }];
    if (isCharge) return [{ id: transportId(transports++) }, { group: CONVOY_GROUP, playable: false }];
    const id = `${faction}-${++warships}`;
    if (kind === 'station') return [{ id }, { base: BASE_ID }];
    const isNamed = warships === 1 || (warships <= MOST_NAMED && ship.radius >= NAMED_RADIUS);
    return [{ id, name: isNamed ? nextName() : undefined }];
  };
  return ships.map((placed) => {
    const { ship, x, y, heading, bound, target } = placed;
    const orders = bound
      ? [newElement('orders', {}, [newElement('move', { ...bound }), newElement('hold')])]
      : [];
    const [identity, role] = roleOf(placed);
    return newElement(
      'unit',
      { ...identity, ...designValues(ship, needs), faction, x, y, heading, target, ...role },
      orders,
    );
  });
}

/** The same options and definitions give the same bytes. Throws `CannotGenerate` with the reason. */
export function generateSkirmish(catalog: Catalog, options: SkirmishOptions): Skirmish {
  const sides = dress(musterForces(catalog, options));
  const random = randomFromText(`skirmish ${options.seed}`);
  const environment = environmentFor(random, catalog, options.environment);
  const fleets = sides.map(membersOf);
  const enemies = sides.filter(({ team }) => team !== sides[0].team);
  const teams = [...new Set(sides.map(({ team }) => team))].map((team) =>
    fleets.filter((_, i) => sides[i].team === team),
  );
  const warships = teams.map((team) => team.flat().map(({ ship }) => ship));
  const { title, briefing, ships, logic } = STAGINGS[options.setup]({
    random,
    teams,
    gap: Math.max(LEAST_GAP, gapLasting(CLOSING_SECONDS, catalog, warships, environment?.value?.sensorRange)),
    place: nameMaker(random, 'place')(),
    enemy: enemies.map(({ name }) => `the ${name}`).join(' and '),
    beaten: () => enemies.map(({ id }) => newElement('defeated', { faction: id })),
  });
  if (ships.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > TABLE_METRES / 2))
    throw new CannotGenerate('These fleets are too large for the table. Lower the budget.');

  const types = sides.flatMap(({ roster, squadrons, charge }) => [
    roster.faction,
    ...squadrons.concat(charge ?? []).flatMap(({ ship }) => entriesOf(ship)),
  ]);
  const music = drawMusic(options.seed, catalog);
  const needs = requirementsFor(catalog, [environment, music, ...types]);
  const [lawful, outlaw] = [nameMaker(random, 'lawful'), nameMaker(random, 'outlaw')];
  const units = sides.flatMap((side, i) => {
    const own = ships.filter((each) => each.side === i);
    const elements = unitElements(own, side.id, enemies.includes(side) ? outlaw : lawful, needs);
    return elements.with(0, remarked(`Side ${i + 1}`, elements[0]));
  });
  const root = newElement(
    'scenario',
    {
      name: title,
      format: XML_FORMAT,
      seed: options.seed,
      'time-limit': TIME_LIMIT,
      environment: environment && needs.nameOf(environment),
      music: music && needs.nameOf(music),
      briefing,
    },
    [
      ...needs.requires,
      ...sides.map((side) => factionElement(side, sides, options, needs)),
      ...units,
      newElement('deploy', { faction: sides[0].id, ...zoneAround(ships) }),
      ...logic,
    ],
  );
  return { document: newDocument('', root), title, briefing, sides };
}

/** A budget that makes a small fight of whatever is loaded, in two significant figures. */
export function usualPoints(catalog: Catalog): number {
  const costs = neededRosters(catalog)
    .flatMap(({ ships }) => ships.map(({ cost }) => cost))
    .sort((a, b) => a - b);
  return toSignificant(costs[Math.floor(costs.length / 2)] * USUAL_SHIPS, 2);
}

/**
 * A small fight in which the seed settles everything, out of the set-ups that the loaded mods allow. The player flies
 * one ship, so a commander leads the others.
 */
export function quickSkirmish(
  catalog: Catalog,
  seed: number,
  difficulty: Difficulty = USUAL_SKIRMISH.difficulty,
): Skirmish {
  const points = usualPoints(catalog);
  const bases = basesOf(catalog);
  const canAssault = bases.length > 0 && bases.every(({ cost }) => cost <= points / 2);
  const setups = (Object.keys(SETUPS) as SetupName[]).filter((each) => each !== 'base-assault' || canAssault);
  const setup = drawOne(randomFromText(`quick ${seed}`), setups);
  return generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed, points, setup, difficulty, isLed: true });
}
