import { radians } from '../math/trig';
import { length } from '../math/vector';
import { damagePerSecond, drainOf, type Gun } from './gun';
import type { Sort } from './sorts';

/** What follows from a hull's guns taken together. Mines count only for a hull that has nothing else. */
export interface Battery {
  /** The numbers of the guns that wind up, fire bursts or sustain a beam, and of those that draw energy. */
  timed: readonly number[];
  powered: readonly number[];
  shortestRange: number | undefined;
  longestRange: number;
  /** The damage a second of all its guns but those that lay mines. */
  fire: number;
  /** The gun with the most fire. */
  main: Gun | undefined;
  /** The distance from an enemy that keeps that gun clear of its minimum range, or 0. */
  keepOut: number;
  /** The guns that the ship must turn to aim, strongest first. */
  narrow: readonly Gun[];
  /** The strongest gun that saves its shots and that the ship must turn to aim. */
  spinal: Gun | undefined;
  /** What that gun, or else the main one, saves its shots for. The captain goes for those. */
  savesFor: readonly Sort[];
  /** How many times longer its powered guns take between shots once they live on the recharge. */
  slowdown: number;
}

const NARROW_ARC = radians(45);
/** A ship stays this share of the way from a gun's minimum range to its range. */
const MIN_RANGE_MARGIN = 0.2;

function keepOutOf(gun: Gun | undefined): number {
  if (!gun || gun.minRange === 0 || gun.minRange >= gun.range) return 0;
  return gun.minRange + length(gun.x, gun.y) + (gun.range - gun.minRange) * MIN_RANGE_MARGIN;
}

/** `recharge` is that of the hull's energy. */
export function batteryOf(guns: readonly Gun[], recharge: number): Battery {
  const numbersOf = (has: (gun: Gun) => boolean): number[] => [...guns.keys()].filter((i) => has(guns[i]));
  const aimed = guns.filter(({ laid }) => !laid).sort((a, b) => damagePerSecond(b) - damagePerSecond(a));
  const ranges = (aimed.length > 0 ? aimed : guns).map(({ range }) => range).sort((a, b) => a - b);
  const narrow = aimed.filter(({ halfArc }) => halfArc < NARROW_ARC);
  const spinal = narrow.find(({ savesFor, cone }) => savesFor.length > 0 && cone < Math.PI);
  const main = aimed.at(0);
  const drain = guns.reduce((sum, gun) => sum + drainOf(gun), 0);
  return {
    timed: numbersOf(({ timed }) => timed),
    powered: numbersOf(({ weapon }) => weapon.energy > 0),
    shortestRange: ranges.at(0),
    longestRange: ranges.at(-1) ?? 0,
    fire: aimed.reduce((sum, gun) => sum + damagePerSecond(gun), 0),
    main,
    keepOut: keepOutOf(main),
    narrow,
    spinal,
    savesFor: (spinal ?? main)?.savesFor ?? [],
    slowdown: recharge > 0 ? Math.max(1, drain / recharge) : 1,
  };
}
