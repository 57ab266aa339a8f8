import type { ReactNode } from 'react';
import { create } from 'zustand';
import { capitalised } from '../../core/capitalised';
import type { ParseProgress } from '../../host/mods/parse-pool';
import type { Library } from '../../host/routes/library';
import type { SessionInfo } from './api';
import { commitTyping } from '../ui/typing';

export type Screen = 'start' | 'gallery' | 'skirmish' | 'mods' | 'workshop' | 'lab' | 'editor' | 'battle';

interface Notice {
  id: number;
  text: string;
  isError: boolean;
}

interface AppState {
  /** Absent until the file that the app was started with is open. */
  screen?: Screen;
  session: SessionInfo;
  library: Library;
  /** While the host reads many files. */
  progress?: ParseProgress;
  /** While the host does not answer: what the window got in its place. */
  hostLost?: string;
  notices: Notice[];
  /** The question that is waiting for the user. */
  dialog?: ReactNode;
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
  notices: [],
}));

/** Whether the mods have yet to be read for the first time. */
export function useIsLoading(): boolean {
  return useApp((state) => state.library.serial === 0);
}

export function show(screen: Screen): void {
  commitTyping();
  useApp.setState({ screen });
}

const NOTICE_MILLISECONDS = 3500;
const MOST_NOTICES = 4;
let lastNotice = 0;

export function dismiss(id: number): void {
  useApp.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Errors stay until they are dismissed. Returns the notice's id. */
export function notify(text: string, isError = false): number {
  const id = ++lastNotice;
  useApp.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.text !== text), { id, text, isError }].slice(
      -MOST_NOTICES,
    ),
  }));
  if (!isError) setTimeout(() => dismiss(id), NOTICE_MILLISECONDS);
  return id;
}

export function messageOf(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return /^[a-z]+ /.test(text) ? capitalised(text) : text;
}

/** Does something that the user asked for, and tells them if it fails. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((cause: unknown) => notify(messageOf(cause), true));
}

let cancelDialog: (() => void) | undefined;

/** Cancels the dialog that is open, if one is. */
export function closeDialog(): void {
  cancelDialog?.();
}

/** Shows a dialog and waits for its answer. A dialog that is cancelled answers nothing. */
export function ask<Answer>(
  render: (answer: (value?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  closeDialog();
  return new Promise((resolve) => {
    const answer = (value?: Answer): void => {
      cancelDialog = undefined;
      useApp.setState({ dialog: undefined });
      resolve(value);
    };
    cancelDialog = answer;
    useApp.setState({ dialog: render(answer) });
  });
}
