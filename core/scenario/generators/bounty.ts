/** Makes a hunt for a named ship and its escort, as an ordinary scenario. */
import type { Catalog } from '../../content/catalog';
import { displayName } from '../../content/definitions/common';
import { XML_FORMAT } from '../../content/definitions/manifest';
import { counted } from '../../counted';
import { randomFromText, seedRandom, type Random } from '../../math/random';
import { cos, radians, sin } from '../../math/trig';
import { newDocument, newElement, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { FACTION_COLORS } from '../factions';
import { bountyLogic } from './bounty-logic';
import { DIFFICULTIES, type BountyOptions } from './bounty-terms';
import { drawBetween, drawOne } from './draw';
import { drawFits } from './draw-fits';
import { fleetCost, dearerHalf, fillFleet, fleetReach, toTens, within } from './fleets';
import { drawMusic } from './music';
import { NAMED_RADIUS, nameMaker } from './names';
import { drawOpponents, usable, type Roster } from './rosters';
import { entriesOf, isWarship, type Warship } from './warships';
import { fleetElements, requirementsFor } from './writing';

export interface Bounty {
  document: XmlDocument;
  title: string;
  briefing: string;
  /** Such as "5 ships of 2100 points against 4 ships of 1600 points". */
  odds: string;
}

const MOST_IN_GANG = 8;
const MOST_HUNTERS = 20;
const SECONDS_A_HUNT = 600;
/** The open space between the hunters and the lair, and how far the gang may lie from the lair's middle. */
const APPROACH = 1600;
const LEEWAY = 400;

const CRIMES = [
  'burning a hospital ship',
  'selling one moon to three buyers',
  'cutting the beacons on the grain route',
  'taking a ransom and keeping the hostages',
  "stealing a fleet's payroll, and then its paymaster",
  'firing on a flag of truce',
  'wrecking eleven haulers with a false distress call',
];

const TAUNTS = [
  'Whatever they are paying you, it will not cover the repairs.',
  'I have read that poster. It leaves out the best part.',
  'The last hunters came with more ships. I am flying one of them.',
  'Turn round now, and I will say that you never found me.',
  'Is that all I am worth? I shall have to try harder.',
];

/** The gang is sized so that the hunters' roster can match it, however much dearer or cheaper that is. */
function drawFleets(
  random: Random,
  law: readonly Warship[],
  outlaws: readonly Warship[],
  odds: number,
): { hunters: Warship[]; gang: Warship[] } {
  const dearestHunter = law[law.length - 1].cost;
  const target = drawOne(random, dearerHalf(within(outlaws, dearestHunter * 3)));
  const points = Math.max(target.cost * drawBetween(random, 2.2, 3.2), law[0].cost * 3);
  const gang = fillFleet(random, target, within(outlaws, target.cost * 0.9), points, MOST_IN_GANG);
  const budget = fleetCost(gang) * odds;
  const flagship = drawOne(random, dearerHalf(within(law, budget / 2)));
  return {
    gang,
    hunters: fillFleet(random, flagship, within(law, flagship.cost), budget, MOST_HUNTERS),
  };
}

function strengthOf(fleet: readonly Warship[]): string {
  return `${counted(fleet.length, 'ship')} of ${counted(Math.round(fleetCost(fleet)), 'point')}`;
}

/**
 * The same options and definitions give the same bytes. The seed alone settles the target, its escort and
 * the place, so that one hunt can be tried at each difficulty. Throws `CannotGenerate` without an armed ship.
 */
export function generateBounty(catalog: Catalog, { seed, difficulty, hunts }: BountyOptions): Bounty {
  const random = seedRandom(seed);
  const [law, outlaws] = drawOpponents(random, catalog);
  const environment = drawOne(random, [undefined, ...usable(catalog, 'environment')]);
  const [target, place] = [nameMaker(random, 'outlaw')(), nameMaker(random, 'place')()];
  const [crime, taunt] = [drawOne(random, CRIMES), drawOne(random, TAUNTS)];
  const bearing = Math.round(drawBetween(random, -35, 35));
  const { odds, pay } = DIFFICULTIES[difficulty];
  const fits = randomFromText(`fits ${seed}`);
  const fitted = ({ designs }: Roster): Warship[] => drawFits(fits, designs.filter(isWarship));
  const { hunters, gang } = drawFleets(random, fitted(law), fitted(outlaws), odds);
  const nextName = nameMaker(random, 'lawful');
  const names = hunters.map(({ radius }, i) => (i === 0 || radius >= NAMED_RADIUS ? nextName() : undefined));
  const relief = hunters.filter((_, i) => i % 2 === 1);
  const reward = Math.max(100, Math.round((fleetCost(gang) * pay) / 100) * 100);

  const radius = toTens(fleetReach(gang) + LEEWAY);
  const range = fleetReach(hunters) / 2 + APPROACH + radius;
  const lair = { x: toTens(cos(radians(bearing)) * range), y: toTens(sin(radians(bearing)) * range) };
  const behind = -toTens(fleetReach(hunters) * 2 + LEEWAY);

  const ships = [...hunters, ...gang].flatMap(entriesOf);
  const music = drawMusic(seed, catalog);
  const needs = requirementsFor(catalog, [law.faction, outlaws.faction, environment, music, ...ships]);
  const faction = (id: string, { faction: type }: Roster, plain: Values, more: Values = {}): XmlElement =>
    newElement('faction', { id, ...(type ? { type: needs.nameOf(type) } : plain), ...more });

  const title = `Bounty: ${target}`;
  const hull = displayName(gang[0].type);
  const briefing = [
    `${target} is wanted for ${crime}.`,
    `The ship, of the ${hull} type, was last seen in the ${place} with ${counted(gang.length - 1, 'escort')}.`,
    `The reward is ${reward} credits, or half if it is only driven off.`,
    ...(hunts > 1
      ? [
          `It will be back: the contract is for ${hunts} hunts and up to ${reward * hunts} credits in all, with repairs between them.`,
        ]
      : []),
  ].join(' ');

  const root = newElement(
    'scenario',
    {
      name: title,
      format: XML_FORMAT,
      seed,
      'time-limit': SECONDS_A_HUNT * hunts,
      environment: environment && needs.nameOf(environment),
      music: music && needs.nameOf(music),
      briefing,
    },
    [
      ...needs.requires,
      faction('hunters', law, { name: 'Hunters', color: spareColor(outlaws, 0) }, { player: true }),
      faction('outlaws', outlaws, { name: 'Outlaws', color: spareColor(law, 1) }),
      ...fleetElements(
        hunters,
        { x: 0, y: 0, heading: bearing },
        needs,
        (i) => ({ id: i === 0 ? 'flagship' : `hunter-${i}`, name: names[i] }),
        { faction: 'hunters' },
      ),
      newElement('region', { id: 'lair', ...lair, radius }),
      ...bountyLogic({
        target,
        flagship: names[0] as string,
        place,
        taunt,
        reward,
        hunts,
        gang: fleetElements(
          gang,
          { ...lair, heading: bearing + 180 },
          needs,
          (i) => (i === 0 ? { id: 'target', name: target } : { id: `escort-${i}` }),
          { faction: 'outlaws' },
        ),
        relief: {
          atMost: hunters.length - relief.length,
          units: fleetElements(
            relief,
            { x: behind, y: 0, heading: 0 },
            needs,
            (i) => ({ id: `relief-${i + 1}` }),
            {
              faction: 'hunters',
            },
          ),
        },
      }),
    ],
  );
  return {
    document: newDocument('', root),
    title,
    briefing,
    odds: `${strengthOf(hunters)} against ${strengthOf(gang)}`,
  };
}

/** For a side of no faction: the usual colour, unless the other side's faction has that. */
function spareColor({ faction }: Roster, usual: number): string {
  const { color } = FACTION_COLORS[usual];
  return faction?.value?.color === color ? FACTION_COLORS[2].color : color;
}
