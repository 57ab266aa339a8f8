import { show } from '../../services/app-store';
import { busyWith } from '../../ui/busy';
import { closeBattle, mayLeaveBattle } from '../../services/battle/open';
import { loadWorkshop } from './lazy';

/** Shows the workshop as it was left. */
export async function showWorkshop(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  closeBattle();
  show('workshop');
}

/** Returns whether it did. The user may prefer to stay with edits that cannot be saved. */
export async function openInWorkshop(folder: string): Promise<boolean> {
  const isOpen = await busyWith('Opening the mod', async () => (await loadWorkshop()).workOn(folder));
  if (isOpen) await showWorkshop();
  return isOpen;
}
