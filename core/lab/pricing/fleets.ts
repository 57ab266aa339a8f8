/** Drawing the two mixed fleets of one battle. */
import { nextRandom, randomFromText, type Random } from '../../math/random';
import { drawBetween, drawOne } from '../../scenario/generators/draw';
import { median, worthOf, type Costed, type Squadron } from './estimate';

export interface Field<Design extends Costed = Costed> {
  designs: Design[];
  /** The numbers of the designs that may share a fleet. Each design is in at least one. */
  rosters: number[][];
}

/** Without a budget, a fleet is worth this many ships of middling price. */
const USUAL_SHIPS = 8;
/** The share of a fleet's points that goes to the design under test. */
const TESTED_SHARE = [0.2, 0.6] as const;
/** How many other designs a fleet has. */
const OTHERS = [2, 3];
/** One fleet has up to this many times the other's points, which shows what a point is worth. */
const MOST_ODDS = 1.3;
const MOST_OF_A_DESIGN = 60;

function drawFleet(
  random: Random,
  roster: readonly number[],
  prices: readonly number[],
  points: number,
  tested?: number,
): Squadron[] {
  const others = roster.filter((design) => design !== tested);
  const cheapest = Math.min(...others.map((design) => prices[design]));
  const fleet: Squadron[] = [];
  let left = points;
  const add = (design: number, wanted: number): void => {
    const count = Math.min(MOST_OF_A_DESIGN, Math.max(Number(fleet.length === 0), Math.round(wanted)));
    if (count > 0) fleet.push({ design, count });
    left -= count * prices[design];
  };
  if (tested !== undefined) add(tested, (points * drawBetween(random, ...TESTED_SHARE)) / prices[tested]);

  const affordable = others.filter((design) => prices[design] <= Math.max(cheapest, left * 0.7));
  const count = Math.min(affordable.length, drawOne(random, OTHERS) + Number(tested === undefined));
  Array.from(
    { length: count },
    () => affordable.splice(Math.floor(nextRandom(random) * affordable.length), 1)[0],
  )
    // The cheapest comes last, and uses up the change.
    .sort((a, b) => prices[b] - prices[a])
    .forEach((design, i) => {
      const share = i === count - 1 ? 1 : drawBetween(random, 0.6, 1.4) / (count - i);
      add(design, (left * share) / prices[design]);
    });
  return fleet;
}

/**
 * The priced designs take turns to be tested in the first fleet. The second is of any roster, and never has that
 * design. `odds` is the most by which their points differ.
 */
export function drawFleets(
  { designs, rosters }: Field,
  prices: readonly number[],
  seed: number,
  points = USUAL_SHIPS * median(prices),
  odds = MOST_ODDS,
): Squadron[][] {
  const random = randomFromText(`price ${seed}`);
  const priced = [...designs.keys()].filter((design) => designs[design].isPriced);
  const tested = priced[Math.floor(seed / 2) % priced.length];
  const own = drawOne(
    random,
    rosters.filter((roster) => roster.includes(tested)),
  );
  const first = drawFleet(random, own, prices, Math.max(points, prices[tested] / TESTED_SHARE[1]), tested);

  const factor = drawBetween(random, 1, odds);
  const budget = worthOf(first, prices) * drawOne(random, [factor, 1 / factor]);
  const enemy = drawOne(random, rosters).filter((design) => design !== tested);
  const rivals = enemy.filter(
    (design) => designs[design].isPriced && prices[design] <= budget * TESTED_SHARE[1],
  );
  const rival = rivals.length > 0 && nextRandom(random) < 0.5 ? drawOne(random, rivals) : undefined;
  return [first, drawFleet(random, enemy, prices, budget, rival)];
}
