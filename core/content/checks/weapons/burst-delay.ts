import type { DefinitionCheck } from '../check';
import { isWritten } from './written';

export const checkBurstDelay: DefinitionCheck = (weapon, { root, isSure, report }) => {
  if (weapon.tag !== 'weapon' || weapon.burst > 1 || !isWritten(root, 'burstDelay')) return;
  if (!isSure(weapon, 'burst', 'burstDelay')) return;
  const message = 'it fires single shots, so there is no burst to delay';
  report(
    weapon,
    'burstDelay',
    'delay-without-burst',
    message,
    'add burst="3", or use reload for the time between shots',
  );
};
