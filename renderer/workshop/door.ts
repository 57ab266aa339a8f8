import { show } from '../app-store';
import { mayLeaveBattle } from '../battle/leaving';
import { closeBattle } from '../battle/playback';
import { busyWith } from '../busy';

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
