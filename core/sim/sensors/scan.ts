import { PointTree, type Nearest, type Query } from '../../math/point-tree';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { ACTIVE } from '../state';
import { loseTrack, updateGuess } from './cloaks';
import { dropCloak } from './decloaking';
import { SIDES_A_COLUMN } from './sight';

/** Whether some unit of a side has another unit within its reach. */
type Watch = (side: number, unit: number) => boolean;

/** Units whose reaches are alike share a tree, so that one far-sighted unit does not widen every search. */
function watchOf(
  battle: Battle,
  reachOf: (hull: Hull) => number,
  notices: (watcher: number, unit: number) => boolean,
): Watch {
  const { units, rules } = battle;
  const bySide = rules.sides.map(() => new Map<number, { tree: PointTree; reach: number }>());
  for (const unit of battle.active) {
    const reach = reachOf(hullOfUnit(battle, unit));
    const bands = bySide[rules.sides[units.faction[unit]]];
    const band = bands.get(Math.clz32(reach)) ?? { tree: new PointTree(), reach };
    bands.set(Math.clz32(reach), band);
    band.reach = Math.max(band.reach, reach);
    band.tree.add(unit, units.x[unit], units.y[unit]);
  }
  for (const bands of bySide) for (const { tree } of bands.values()) tree.finish();

  let sought = 0;
  const best: Nearest = { item: -1, squared: 0.5 };
  const accepts = (watcher: number): boolean =>
    gapTo(battle, watcher, sought) <= reachOf(hullOfUnit(battle, watcher)) && notices(watcher, sought);
  const query: Query = { x: 0.5, y: 0.5, accepts, winsTie: () => false };
  return (side, unit) => {
    sought = unit;
    query.x = units.x[unit];
    query.y = units.y[unit];
    best.item = -1;
    for (const { tree, reach } of bySide[side].values()) {
      const within = reach + hullOfUnit(battle, unit).radius;
      best.squared = within * within;
      tree.search(query, best);
      if (best.item >= 0) return true;
    }
    return false;
  };
}

/** A unit whose sensors have no limit passes on only what its guns could reach, or none would need sensors beside it. */
function spottingRange({ sensorRange, longestRange }: Hull): number {
  return sensorRange === Infinity ? longestRange : sensorRange;
}

function detectionRange({ type, radius }: Hull): number {
  return type.sensors.detection + radius;
}

/** Works out what each side sees, and lets go of targets that a cloak has come to hide. */
export function scan(battle: Battle): void {
  const { units, rules, state } = battle;
  if (!rules.hasSensors && !rules.hasCloaks) return;
  const { sight, cloaked, faction, hiddenLow, hiddenHigh, spottedLow, spottedHigh } = units;
  const farSighted = new Set<number>();
  const nearSighted = new Set<number>();
  for (const unit of battle.active) {
    const isLimited = hullOfUnit(battle, unit).sensorRange < Infinity;
    (isLimited ? nearSighted : farSighted).add(rules.sides[faction[unit]]);
  }
  const sides = [...new Set(rules.sides)];
  const isClear = (watcher: number, unit: number): boolean =>
    gapTo(battle, watcher, unit) <= Math.min(sight[watcher], sight[unit]);
  let spots: Watch | undefined;
  let detects: Watch | undefined;

  for (const unit of battle.present) {
    if (cloaked[unit] && units.status[unit] !== ACTIVE) dropCloak(battle, unit);
    if (cloaked[unit]) updateGuess(battle, unit);
    hiddenLow[unit] = hiddenHigh[unit] = spottedLow[unit] = spottedHigh[unit] = 0;
    for (const side of sides) {
      if (side === rules.sides[faction[unit]]) continue;
      const isUnveiled = !cloaked[unit] || (detects ??= watchOf(battle, detectionRange, isClear))(side, unit);
      const isLimited = nearSighted.has(side);
      // What is seen through a cloak is seen, however short the sensors.
      const isSpotted =
        isUnveiled &&
        isLimited &&
        (cloaked[unit] === 1 || (spots ??= watchOf(battle, spottingRange, isClear))(side, unit));
      const isLow = side < SIDES_A_COLUMN;
      const bit = 1 << (side % SIDES_A_COLUMN);
      if (isSpotted) (isLow ? spottedLow : spottedHigh)[unit] |= bit;
      else if (!isUnveiled || (isLimited && !farSighted.has(side)))
        (isLow ? hiddenLow : hiddenHigh)[unit] |= bit;
    }
  }
  delete state.needsScan;
  loseTrack(battle, detects !== undefined);
}
