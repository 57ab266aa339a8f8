import { idOfUnit, secondsOf, type Battle } from '../battle';
import { DECISION, ticksIn } from '../clock';
import { harm } from './damage';
import { recomputeStats } from './recompute-stats';
import { restore } from './stats';

export function hasPerk({ state }: Battle, unit: number, key: string): boolean {
  return state.roster[unit].perks.some(({ perk }) => perk === key);
}

function changePerks(
  battle: Battle,
  unit: number,
  key: string,
  gained?: { until: number; by: number },
): void {
  const record = battle.state.roster[unit];
  const others = record.perks.filter(({ perk }) => perk !== key);
  record.perks = gained ? [...others, { perk: key, ...gained }] : others;
  recomputeStats(battle, unit);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'perk',
    unit: idOfUnit(battle, unit),
    perk: battle.setup.perks[key].id,
    gained: gained !== undefined,
  });
}

export function addPerk(battle: Battle, unit: number, key: string, by: number): void {
  changePerks(battle, unit, key, {
    until: battle.state.tick + ticksIn(battle.setup.perks[key].duration),
    by,
  });
}

export function removePerk(battle: Battle, unit: number, key: string): void {
  if (hasPerk(battle, unit, key)) changePerks(battle, unit, key);
}

/** A unit's perks do their work for the time since the last decision, and those that have run out end. */
export function wearPerks(battle: Battle, unit: number): void {
  const { state, setup } = battle;
  for (const { perk, until, by } of state.roster[unit].perks) {
    const { id, damagePerSecond, repairPerSecond } = setup.perks[perk];
    harm(battle, unit, damagePerSecond * DECISION, id, by);
    if (repairPerSecond > 0) restore(battle, unit, 'hull', repairPerSecond * DECISION);
    if (state.tick >= until) removePerk(battle, unit, perk);
  }
}
