/** Battles between two commanders with the same ships. */
import type { Catalog } from '../core/content/catalog';
import { setupOfBattle } from '../core/lab/pricing/battle';
import { worthOf, type Squadron } from '../core/lab/pricing/estimate';
import { drawFleets } from '../core/lab/pricing/fleets';
import { nextRandom, randomFromText, type Random } from '../core/math/random';
import type { CommanderLevel } from '../core/scenario/elements/objects';
import { gapLasting } from '../core/scenario/generators/approach';
import { isWarship } from '../core/scenario/generators/warships';
import type { Roster } from '../core/scenario/generators/rosters';
import type { Battle } from '../core/sim/battle';
import { withCommanders } from '../core/sim/commander/appoint';
import type { Setup } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';

export interface Match {
  blue: CommanderLevel;
  red: CommanderLevel;
  /** Blue's points, as a share of red's. */
  share: number;
}

/** Red's fleet is worth this many ships of the roster's median price. */
const SHIPS = 9;
/** A lesser fleet is within this share of red's points from what is asked for. */
const TOLERANCE = 0.01;
const TRIES = 200;
/** No shot falls for this long, as in a skirmish. */
const SECONDS_APART = 10;

/** The same fleet without some ships, drawn at random. Nothing when no draw comes to that share of its points. */
function lesser(random: Random, fleet: Squadron[], prices: number[], share: number): Squadron[] | undefined {
  if (share === 1) return fleet;
  for (let i = 0; i < TRIES; i++) {
    const less = fleet.map(({ design, count }) => ({
      design,
      count: Array.from({ length: count }).filter(() => nextRandom(random) < share).length,
    }));
    if (Math.abs(worthOf(less, prices) / worthOf(fleet, prices) - share) <= TOLERANCE) return less;
  }
  return undefined;
}

function movedApart(setup: Setup, gap: number): Setup {
  const metres = gap / 2 - Math.min(...setup.scenario.units.map(({ x }) => Math.abs(x)));
  const units = setup.scenario.units.map((unit) => ({ ...unit, x: unit.x + Math.sign(unit.x) * metres }));
  return { ...setup, scenario: { ...setup.scenario, units } };
}

/** A mix of three or four designs of one roster, against the same mix. The sides trade places on every other seed. */
export function setupOfMatch(catalog: Catalog, roster: Roster, match: Match, seed: number): Setup {
  const ships = roster.designs.filter(isWarship);
  const prices = ships.map(({ cost }) => cost);
  const field = { designs: prices.map((cost) => ({ cost, isPriced: true })), rosters: [[...ships.keys()]] };
  const points = SHIPS * prices.toSorted((a, b) => a - b)[prices.length >> 1];
  const random = randomFromText(`commanders ${seed}`);
  for (let i = 0; i < TRIES; i++) {
    const [red] = drawFleets(field, prices, Math.floor(nextRandom(random) * 1e9), points);
    const blue = lesser(random, red, prices, match.share);
    if (!blue) continue;
    const setup = setupOfBattle(catalog, ships, { seed, fleets: [blue, red] });
    const fielded = red.map(({ design }) => ships[design]);
    const gap = gapLasting(SECONDS_APART, catalog, [fielded, fielded]);
    return withCommanders(movedApart(setup, gap), { blue: match.blue, red: match.red });
  }
  throw new Error(`no fleet of these ships can be cut to ${match.share} of its points`);
}

export function play(setup: Setup): Battle {
  const battle = startBattle(setup, []);
  while (!battle.state.result) step(battle);
  return battle;
}
