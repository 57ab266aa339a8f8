import type { DefinitionCheck } from '../check';
import { isWritten } from './written';

export const checkPerkChance: DefinitionCheck = (weapon, { root, isSure, report }) => {
  if (weapon.tag !== 'weapon' || weapon.perk !== undefined || !isWritten(root, 'perkChance')) return;
  if (!isSure(weapon, 'perk', 'perkChance')) return;
  report(
    weapon,
    'perkChance',
    'chance-without-perk',
    'it has a chance of a perk, but no perk',
    'name one with perk, or remove perk-chance',
  );
};
