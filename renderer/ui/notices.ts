import { create } from 'zustand';
import { capitalised } from '../../core/capitalised';

interface Notice {
  id: number;
  text: string;
  isError: boolean;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

const NOTICE_MILLISECONDS = 3500;
const MOST_NOTICES = 4;
let lastNotice = 0;

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Errors stay until they are dismissed. Returns the notice's id. */
export function notify(text: string, isError = false): number {
  const id = ++lastNotice;
  useNotices.setState(({ notices }) => ({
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
