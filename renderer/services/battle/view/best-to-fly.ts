import { isPlayable } from '../../../../core/sim/player/seats';
import type { BattleView } from './battle-view';

export function cheapestUnit(units: readonly number[], cost: (unit: number) => number): number | undefined {
  let [best, lowest]: [number | undefined, number] = [undefined, Infinity];
  for (const unit of units) {
    const own = cost(unit);
    if (best === undefined || own < lowest) [best, lowest] = [unit, own];
  }
  return best;
}

export function canFly({ rules, frame: { units } }: BattleView, unit: number): boolean {
  return isPlayable({ rules, units }, unit);
}

/** The most fun to fly: a whole, nimble ship with guns in its nose, or failing that any that is armed. */
export function bestToFly(battleView: BattleView): number | undefined {
  return cheapestUnit(
    battleView.present.filter((unit) => canFly(battleView, unit)),
    (unit) => {
      const { guns, turnPerTick } = battleView.hullOf(unit);
      const rank = guns.some(({ fixed, guided }) => fixed && !guided) ? 0 : guns.length > 0 ? 1 : 2;
      return rank - Math.min(0.9, turnPerTick * battleView.conditionOf(unit));
    },
  );
}
