import { show } from '../../services/app-store';
import { anywhere, isOn } from '../../services/commands/command';
import { refreshSession } from '../../services/files/open';
import { closeBattle, mayLeaveBattle } from '../../services/battle/open';
import { mayLeave } from '../../services/unsaved';

async function goToStart(): Promise<void> {
  if (!(await mayLeaveBattle()) || (isOn('refit') && !(await mayLeave('refit')))) return;
  closeBattle();
  show('start');
  await refreshSession();
}

export const START_COMMANDS = anywhere([
  { id: 'start-screen', label: 'Start screen', menu: 'File', group: 3, run: goToStart },
]);
