import { create } from 'zustand';

/** Edits that wait for the host before they reach a file's text, as a first patch and a renaming do. */
export const usePending = create<{ edits: readonly Promise<unknown>[] }>(() => ({ edits: [] }));

/** Counts an edit as unsaved work until it has been made, or has failed. */
export function whilePending(edit: Promise<void>): Promise<void> {
  usePending.setState(({ edits }) => ({ edits: [...edits, edit] }));
  return edit.finally(() =>
    usePending.setState(({ edits }) => ({ edits: edits.filter((each) => each !== edit) })),
  );
}

export async function pendingEditsMade(): Promise<void> {
  await Promise.allSettled(usePending.getState().edits);
}
