import { Cog } from 'lucide-react';
import { anywhere, onScreen } from '../../services/commands/command';
import type { Feature } from '../../services/features';
import { refitScreen } from '../../services/refit';
import type * as Loaded from './loaded';

let loading: Promise<typeof Loaded> | undefined;

/** Its code is fetched and started on first use. */
function loadRefit(): Promise<typeof Loaded> {
  return (loading ??= import('./loaded').then((code) => (code.startRefit(), code)));
}

const calling = (name: 'openRefit' | 'saveFit' | 'saveFitAs' | 'undo' | 'redo' | 'fight') => async () =>
  (await loadRefit())[name]();

export const REFIT = {
  screens: { refit: { manualPage: 'refit.md', load: async () => (await loadRefit()).RefitScreen } },
  commands: {
    file: [
      ...anywhere([
        { id: 'refit', label: 'Refit a ship', icon: Cog, menu: 'File', group: 2, run: calling('openRefit') },
      ]),
      ...onScreen('refit', [
        { id: 'save-fit', label: 'Save the fit', keys: ['Mod+S'], run: calling('saveFit') },
        { id: 'save-fit-as', label: 'Save the fit as…', keys: ['Mod+Shift+S'], run: calling('saveFitAs') },
        { id: 'undo-in-fit', label: 'Undo in the fit', keys: ['Mod+Z'], repeats: true, run: calling('undo') },
        {
          id: 'redo-in-fit',
          label: 'Redo in the fit',
          keys: ['Mod+Shift+Z', 'Mod+Y'],
          repeats: true,
          run: calling('redo'),
        },
        { id: 'test-fit', label: 'Test the fit in a fight', keys: ['Mod+Enter'], run: calling('fight') },
      ]),
    ],
  },
  start: () => refitScreen.provide({ open: async (request) => (await loadRefit()).openRefit(request) }),
} satisfies Feature;
