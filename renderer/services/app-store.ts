import { create } from 'zustand';
import type { ParseProgress } from '../../host/mods/parse-pool';
import type { Library } from '../../host/routes/library';
import type { SessionInfo } from './api';
import { commitTyping } from '../ui/typing';

export type Screen =
  'start' | 'gallery' | 'skirmish' | 'refit' | 'mods' | 'workshop' | 'lab' | 'editor' | 'battle';

interface AppState {
  /** Absent until the file that the app was started with is open. */
  screen?: Screen;
  session: SessionInfo;
  library: Library;
  /** While the host reads many files. */
  progress?: ParseProgress;
  /** While the host does not answer: what the window got in its place. */
  hostLost?: string;
}

export const useApp = create<AppState>(() => ({
  session: { startFile: undefined, folders: [], userMods: '', recent: [] },
  library: {
    catalog: { mods: [], active: [], entries: [] },
    diagnostics: [],
    unloadedDiagnostics: [],
    visitors: [],
    editable: [],
    removable: [],
    scenarios: [],
    serial: 0,
    arrangement: { order: [], disabled: [] },
    images: {},
  },
}));

/** Whether the mods have yet to be read for the first time. */
export function useIsLoading(): boolean {
  return useApp((state) => state.library.serial === 0);
}

export function show(screen: Screen): void {
  commitTyping();
  useApp.setState({ screen });
}
