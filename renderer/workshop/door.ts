import { show } from '../app-store';
import { closeBattle, mayLeaveBattle } from '../battle/playback';

/** Shows the workshop as it was left. */
export async function showWorkshop(): Promise<void> {
  if (!(await mayLeaveBattle())) return;
  closeBattle();
  show('workshop');
}

export async function openInWorkshop(folder: string): Promise<void> {
  await (await import('./session')).workOn(folder);
  await showWorkshop();
}
