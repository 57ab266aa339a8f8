import { hullOfUnit, type Battle } from '../battle';
import { startsSecond } from '../clock';
import { isDelegated } from './delegation';

/** Each commander whose turn it is looks at the battle and makes its plan. */
export function runCommanders(battle: Battle): void {
  const { state, setup, units } = battle;
  if (!startsSecond(state.tick)) return;
  if (!state.plans && setup.scenario.factions.every(({ commander }) => commander === 'none')) return;
  state.plans = setup.scenario.factions.flatMap((_, faction) => {
    const led = battle.active.filter(
      (unit) =>
        units.faction[unit] === faction && isDelegated(battle, unit) && hullOfUnit(battle, unit).armed,
    );
    const groups = [...new Set(led.map((unit) => units.target[unit]))]
      .filter((target) => target >= 0)
      .map((target) => ({
        members: led.filter((unit) => units.target[unit] === target),
        task: 'attack' as const,
        reason: 'nearest' as const,
        target,
      }));
    return led.length > 0 ? { faction, groups } : [];
  });
}
