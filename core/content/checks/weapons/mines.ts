import { ARMING_SECONDS } from '../../definitions/mines';
import { weaponTraitsOf } from '../../definitions/weapon-kinds';
import type { DefinitionCheck } from '../check';

export const checkMine: DefinitionCheck = (weapon, { isSure, report }) => {
  if (weapon.tag !== 'weapon' || !weaponTraitsOf(weapon).laid || !isSure(weapon, 'lifetime')) return;
  if (weapon.lifetime > ARMING_SECONDS) return;
  const message = `the mine takes ${ARMING_SECONDS} s to arm and is gone after ${weapon.lifetime} s, so it never goes off`;
  report(weapon, 'lifetime', 'mine-never-arms', message, 'lifetime is in seconds: try 60');
};
