/** Text that is still in a field. `ui/use-typed-text.ts` puts it here, for all that must not leave it behind. */
import { create } from 'zustand';

export interface Typing {
  element: Element;
  /** Writes the text to what it was typed for, and ends the typing. The field keeps the focus. */
  commit(): void;
  /** Makes the edit that the text stands for, while the typing goes on. */
  apply(): void;
}

interface TypingState {
  typing?: Typing;
  /** Whether the text differs from what is written. */
  isChanged: boolean;
}

export const useTyping = create<TypingState>(() => ({ isChanged: false }));

/** Comes before whatever reads a document, or changes what is selected or shown. */
export function commitTyping(): void {
  useTyping.getState().typing?.commit();
}

/** Whether undo and redo belong to the focused text box. In a field with nothing typed, they are the document's. */
export function hasTextHistory(): boolean {
  return useTyping.getState().typing !== undefined || !document.activeElement?.matches('[data-commits]');
}

/** A press elsewhere acts before the field loses the focus, and some controls never take the focus. */
export function commitTypingOnPress(): void {
  window.addEventListener(
    'pointerdown',
    ({ target }) => target !== useTyping.getState().typing?.element && commitTyping(),
    { capture: true },
  );
}
