import { ask } from '../../ui/dialog';
import { dismiss, notify } from '../../ui/notices';
import { shownScreen } from '../../services/screens';

/** Opens the manual at a page of docs/, or else at the one about this screen. It is loaded on first use. */
export async function showHelp(page = shownScreen()?.manualPage ?? 'README.md'): Promise<void> {
  const notice = notify('Opening the manual…');
  const { HelpDialog } = await import('./help-dialog').finally(() => dismiss(notice));
  await ask((close) => <HelpDialog key={page} page={page} onClose={() => close()} />);
}
