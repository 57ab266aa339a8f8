/** Which of a hull's fits a generated fleet flies. */
import type { Random } from '../../math/random';
import { drawOne } from './draw';
import { within } from './fleets';
import { cheapestFirst, type Warship } from './warships';

/**
 * One design for each hull, cheapest first. `choose` gets the hull's designs, cheapest first. A hull with many fits
 * is so no commoner than another, but one whose stock ship is listed twice comes twice.
 */
export function oneForEachHull(
  designs: readonly Warship[],
  choose: (ofHull: Warship[]) => Warship,
): Warship[] {
  const byHull = new Map<string, Warship[]>();
  for (const design of designs) {
    const { key } = design.entry;
    byHull.set(key, [...(byHull.get(key) ?? []), design]);
  }
  const seen = new Set<string>();
  return designs
    .flatMap(({ entry: { key }, fit }) => {
      const ofHull = byHull.get(key) ?? [];
      const isCounted = !fit || (!seen.has(key) && ofHull.every((each) => each.fit));
      seen.add(key);
      return isCounted ? choose(ofHull.toSorted(cheapestFirst)) : [];
    })
    .sort(cheapestFirst);
}

/**
 * Each hull with one of its designs that costs no more than some points, or else with its cheapest.
 * Give it a stream of its own, so that adding a fit to a roster changes no other draw.
 */
export function drawFits(random: Random, designs: readonly Warship[], points = Infinity): Warship[] {
  return oneForEachHull(designs, (ofHull) => drawOne(random, within(ofHull, points)));
}
