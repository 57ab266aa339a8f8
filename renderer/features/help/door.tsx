import { useApp, type Screen } from '../../services/app-store';
import { ask } from '../../ui/dialog';
import { dismiss, notify } from '../../ui/notices';

export const PAGES: Record<Screen, string> = {
  start: 'README.md',
  gallery: 'playing.md#the-gallery',
  skirmish: 'playing.md#skirmishes',
  battle: 'playing.md#the-battle-screen',
  editor: 'building.md',
  mods: 'mods.md#the-mods-screen',
  workshop: 'workshop.md',
  lab: 'balance.md#the-lab',
};

/** Opens the manual at a page of docs/, or else at the one about this screen. It is loaded on first use. */
export async function showHelp(page = PAGES[useApp.getState().screen ?? 'start']): Promise<void> {
  const notice = notify('Opening the manual…');
  const { HelpDialog } = await import('./help-dialog').finally(() => dismiss(notice));
  await ask((close) => <HelpDialog key={page} page={page} onClose={() => close()} />);
}
