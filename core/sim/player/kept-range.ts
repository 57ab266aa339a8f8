/** The ranges from which a player can have ships attack. */
import type { CommandOf } from '../commands';
import type { Hull } from '../hull';

/** Shares of the range of a ship's main gun. */
export const KEPT_RANGES = { long: 0.9, medium: 0.6, short: 0.3 };
export type KeptRange = keyof typeof KEPT_RANGES;

function metresOf({ battery: { main, keepOut } }: Hull, kept: KeptRange): number | undefined {
  return main && Math.round(Math.max(keepOut, main.range * KEPT_RANGES[kept]));
}

/** The commands for an attack in which each unit keeps a range that suits its own guns. */
export function attackFrom(
  kept: KeptRange,
  { units, target, queue }: { units: readonly number[]; target: number; queue: boolean },
  hullOf: (unit: number) => Hull,
): CommandOf<'order'>[] {
  const ranges = units.map((unit) => metresOf(hullOf(unit), kept));
  return [...new Set(ranges)].map((range) => ({
    type: 'order',
    units: units.filter((_, i) => ranges[i] === range),
    order: { tag: 'attack', target, range },
    queue,
  }));
}
