import { show } from '../app-store';
import { busyWith } from '../busy';
import { closeBattle, mayLeaveBattle } from '../battle/playback';

/** Shows the workshop as it was left. */
export async function showWorkshop(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  closeBattle();
  show('workshop');
}

export async function openInWorkshop(folder: string): Promise<void> {
  await busyWith('Opening the mod', async () => (await import('./session')).workOn(folder));
  await showWorkshop();
}
