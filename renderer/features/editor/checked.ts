import { create } from 'zustand';
import type { Scene } from './scene';
import { sceneNow, useEditor } from './store';

/** A scenario of more parts is checked just after an edit has been shown, and not before. */
const MOST_CHECKED_AT_ONCE = 2000;
const PAUSE_MILLISECONDS = 250;

/** The last scene that was checked, for showing its findings. Whatever acts on findings asks `sceneNow()`. */
export const useChecked = create<Scene>(sceneNow);

let timer: ReturnType<typeof setTimeout> | undefined;

function check(): void {
  useChecked.setState(sceneNow(), true);
}

export function keepChecking(): void {
  useEditor.subscribe((state, before) => {
    if (state.document === before.document && state.setting === before.setting) return;
    clearTimeout(timer);
    if (sceneNow().view.parts.length <= MOST_CHECKED_AT_ONCE) check();
    else timer = setTimeout(check, PAUSE_MILLISECONDS);
  });
}
