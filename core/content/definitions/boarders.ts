import type { UnitType } from './ship';

/** The share of its full crew that a ship keeps aboard. */
const SKELETON_CREW = 0.25;

/** How many of the people aboard a unit it can send to board another. */
export function boardersAmong({ tag, hull }: UnitType, aboard = hull.crew): number {
  return tag === 'ship' ? Math.max(0, aboard - Math.ceil(hull.crew * SKELETON_CREW)) : 0;
}

/** What a defender is worth against a boarder, in the dark of a crippled hull. */
const SHAKEN = 0.5;

/** The chance that the next to fall is a defender. */
export function edgeOf(boarders: number, defenders: number): number {
  return boarders / (boarders + SHAKEN * defenders);
}

/**
 * The chance that the boarders win, to within 0.05. By `edgeOf`, the lead below keeps its mean through a fight
 * (Lanchester's square law), and ends up spread about it in a bell curve.
 */
export function boardingOdds(boarders: number, defenders: number): number {
  if (boarders === 0 || defenders === 0) return Number(boarders > 0);
  const lead = boarders * (boarders + 1) - SHAKEN * defenders * (defenders + 1);
  const cubed = (people: number): number => (people + 0.5) * (people + 0.5) * (people + 0.5);
  const z = lead / Math.sqrt((4 / 3) * (cubed(boarders) + SHAKEN * SHAKEN * cubed(defenders)));
  // The area under the bell, in arithmetic that every machine does alike.
  const stretched = z * (0.8 + 0.22 * z * z);
  return 0.5 + stretched / (2 * Math.sqrt(1 + stretched * stretched));
}
