/** The set-ups of a skirmish: where the fleets stand, what the player is told, and what wins. */
import type { Random } from '../../math/random';
import { newElement as tag } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { drawBetween, drawOne } from './draw';
import { toTens } from './fleets';
import { abreast, encircling, facingIn, inRanks, type Front, type Member, type Placed } from './ranks';
import type { SetupName } from './skirmish-terms';

export interface Situation {
  random: Random;
  /** For each team the fleets of its sides, the player's first. */
  teams: Member[][][];
  /** The open space across which the first shots are 10 s away, or more. */
  gap: number;
  place: string;
  /** The enemies' names, as they stand in a sentence. */
  enemy: string;
  /** Conditions that all hold once no enemy is left. */
  beaten: () => XmlElement[];
}

export interface Staging {
  title: string;
  briefing: string;
  ships: Placed[];
  /** Regions, triggers and objectives. */
  logic: XmlElement[];
}

export const BASE_ID = 'base';
export const CONVOY_GROUP = 'convoy';

export const transportId = (index: number): string => `transport-${index + 1}`;

/** One raider in so many goes for the transports, and the rest for the escort. */
const RAIDERS_A_HUNTER = 2;
/** The share of the gap that is left where one side has something to guard, and is slower to close. */
const ONE_SIDED = 0.8;
/** Long enough for raiders to close, fight through the escort and reach the transports. */
const CONVOY_SECONDS = 150;
const LONGEST_ROUTE = 50_000;
const GATE_LEEWAY = 500;

const frontOf = (team: Member[][]): Front => abreast(team.map(inRanks));

const goal = (text: string, conditions: XmlElement[]): XmlElement =>
  tag('objective', { id: 'win', text, score: 500 }, conditions);

function headOn({ random, teams, gap, place, enemy, beaten }: Situation): Staging {
  const bearing = 180 + Math.round(drawBetween(random, -20, 20));
  return {
    title: `Battle of ${place}`,
    briefing: `You have met ${enemy} at ${place}, and nobody means to give way. Be the last team on the field.`,
    ships: encircling([], teams.map(frontOf), bearing, gap / 2, gap),
    logic: [goal('Defeat the enemy', beaten())],
  };
}

function ambush({ random, teams: [own, ...others], gap, place, enemy, beaten }: Situation): Staging {
  const middle = facingIn(frontOf(own), 180, 0);
  const half = (odd: number): Member[][] => others[0].map((fleet) => fleet.filter((_, i) => i % 2 === odd));
  const jaws = others.length > 1 ? others : [half(0), half(1)];
  const bearing = Math.round(drawBetween(random, 50, 80)) * drawOne(random, [-1, 1]);
  return {
    title: `Ambush at ${place}`,
    briefing: `The way through ${place} was said to be clear. Now ${enemy} are closing from both sides. Break one jaw of the trap before the other shuts.`,
    ships: [...middle, ...encircling(middle, jaws.map(frontOf), bearing, gap * 0.7)],
    logic: [goal('Break the ambush', beaten())],
  };
}

function baseAssault({ random, teams: [own, defenders, ...others], gap, place, enemy }: Situation): Staging {
  const middle = facingIn(frontOf(defenders), 0, 0);
  const bearing = 180 + Math.round(drawBetween(random, -20, 20));
  return {
    title: `Assault on ${place}`,
    briefing: `The base at ${place} has to fall, and ${enemy} stand in the way. Disable it or destroy it, and the day is yours.`,
    ships: [...middle, ...encircling(middle, [own, ...others].map(frontOf), bearing, gap * ONE_SIDED)],
    logic: [goal('Knock out the base', [tag('defeated', { unit: BASE_ID })])],
  };
}

function convoy({ random, teams: [own, ...others], gap, place, enemy, beaten }: Situation): Staging {
  const middle = facingIn(frontOf(own), 180, 0);
  const transports = middle.filter(({ isCharge }) => isCharge);
  const [first] = transports;
  const needed = Math.ceil(transports.length / 2);
  const spread = Math.max(...transports.map(({ x, y }) => Math.abs(x - first.x) + Math.abs(y - first.y)));
  const radius = toTens(spread + GATE_LEEWAY);
  const route = Math.min(LONGEST_ROUTE, first.ship.speed * CONVOY_SECONDS);
  const gate = { x: toTens(first.x + route + radius), y: first.y };
  // A transport that only followed a leader would surrender to the first raider, so each has its own order.
  const underWay = middle.map((each) =>
    each.isCharge ? { ...each, bound: { x: each.x + gate.x - first.x, y: each.y } } : each,
  );
  const group = CONVOY_GROUP;
  const bearing = Math.round(drawBetween(random, 25, 55)) * drawOne(random, [-1, 1]);
  const raiders = encircling(middle, others.map(frontOf), bearing, gap * ONE_SIDED).map((each, i) =>
    i % RAIDERS_A_HUNTER === 0
      ? { ...each, target: transportId((i / RAIDERS_A_HUNTER) % transports.length) }
      : each,
  );
  return {
    title: `Convoy to ${place}`,
    briefing: `${place} is waiting for ${transports.length} transports, and so are ${enemy}. Bring at least ${needed} to the gate, or leave nobody to stop them.`,
    ships: [...underWay, ...raiders],
    logic: [
      tag('region', { id: 'gate', ...gate, radius }),
      goal(`Bring ${needed} transports to the gate, or clear their way`, [
        tag('any', {}, [
          tag('in-region', { region: 'gate', group, count: needed }),
          tag('all', {}, beaten()),
        ]),
        tag('fail-when', {}, [tag('count', { group, 'at-most': needed - 1 })]),
      ]),
    ],
  };
}

export const STAGINGS: Record<SetupName, (situation: Situation) => Staging> = {
  'head-on': headOn,
  ambush,
  'base-assault': baseAssault,
  convoy,
};
