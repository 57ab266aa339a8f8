import type { Stat } from '../../content/definitions/ability';
import { hullOfUnit, type Battle } from '../battle';
import { ticksIn } from '../clock';

type Body = Pick<Battle, 'rules' | 'units' | 'sections'>;

const UNDER_ATTACK_SECONDS = 2;
/** Under this share of something that can be restored, a unit is worth mending. */
export const BADLY_HURT = 0.5;

export function isUnderAttack({ units, state }: Battle, unit: number): boolean {
  return units.hurtAt[unit] >= 0 && state.tick - units.hurtAt[unit] <= ticksIn(UNDER_ATTACK_SECONDS);
}

/** How much of something a unit has left. */
export function statOf(battle: Body, unit: number, stat: Stat): number {
  const { units, sections } = battle;
  if (stat === 'shield' || stat === 'energy') return units[stat][unit];
  const column = stat === 'hull' ? sections.health : sections.armor;
  const first = units.firstSection[unit];
  let sum = 0;
  for (let i = hullOfUnit(battle, unit).sections.length - 1; i >= 0; i--) sum += column[first + i];
  return sum;
}

/** What is left of a unit's health, from 0 to 1. */
export function healthShare(battle: Body, unit: number): number {
  return statOf(battle, unit, 'hull') / hullOfUnit(battle, unit).health;
}

/** The least share that is left of something that can be restored: in the worst section, for hull and armor. */
export function worstShare(battle: Battle, unit: number, stat: Stat): number {
  const { units, sections } = battle;
  const hull = hullOfUnit(battle, unit);
  if (stat === 'shield' || stat === 'energy') {
    const most = mostOf(battle, unit, stat);
    return most > 0 ? units[stat][unit] / most : 1;
  }
  const field = stat === 'hull' ? 'health' : 'armor';
  return hull.sections.reduce((worst, section, i) => {
    const row = units.firstSection[unit] + i;
    return sections.health[row] > 0 && section[field] > 0
      ? Math.min(worst, sections[field][row] / section[field])
      : worst;
  }, 1);
}

function mostOf(battle: Battle, unit: number, stat: 'shield' | 'energy'): number {
  const { shield, type } = hullOfUnit(battle, unit);
  return stat === 'shield' ? shield * battle.units.shielding[unit] : type.energy.capacity;
}

/** How much health or armor `restore` could give back. */
export function restorable(battle: Body, unit: number, stat: 'hull' | 'armor'): number {
  const { units, sections } = battle;
  const field = stat === 'hull' ? 'health' : 'armor';
  return hullOfUnit(battle, unit).sections.reduce((sum, section, i) => {
    const row = units.firstSection[unit] + i;
    return sections.health[row] > 0 ? sum + section[field] - sections[field][row] : sum;
  }, 0);
}

/** Gives some of it back, to the worst sections first. A section that is lost stays lost. */
export function restore(battle: Battle, unit: number, stat: Stat, amount: number): void {
  const { units, sections } = battle;
  if (stat === 'shield' || stat === 'energy') {
    units[stat][unit] = Math.min(mostOf(battle, unit, stat), units[stat][unit] + amount);
    return;
  }
  const field = stat === 'hull' ? 'health' : 'armor';
  const column = sections[field];
  const hurt = hullOfUnit(battle, unit)
    .sections.map((section, i) => ({ row: units.firstSection[unit] + i, most: section[field] }))
    .filter(({ row, most }) => sections.health[row] > 0 && column[row] < most)
    .sort((a, b) => column[a.row] / a.most - column[b.row] / b.most);
  for (const { row, most } of hurt) {
    const given = Math.min(amount, most - column[row]);
    column[row] += given;
    amount -= given;
  }
}
