/** The way on the screen that each arrow key points. */
export const ARROWS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a key was pressed inside an element that matches a selector. */
export function comesFrom({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether a dialog lies over the screen, which then takes no key, button or menu command. */
export function isCovered(): boolean {
  return document.querySelector('[role=dialog]') !== null;
}

/** Calls `listener` when a dialog may have opened or closed. Each is a child of the body. */
export function watchCover(listener: () => void): void {
  new MutationObserver(listener).observe(document.body, { childList: true });
}

const FIELD =
  'textarea, select, .cm-editor, input:not([type=checkbox], [type=color], [type=file], [type=range])';

/** A field keeps the keys with which it is filled in. A number has no letters, and F5 types nothing. */
function isForField(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Windows reports AltGr as Ctrl and Alt.
  const hasMod = (ctrlKey && !altKey) || metaKey;
  if (hasMod || /^F\d+$/.test(key) || !comesFrom(event, FIELD)) return false;
  return !(comesFrom(event, '[type=number]') && /^\p{L}$/u.test(key));
}

/** Whether a key gets past dialogs, menus and the field that has the focus. */
export function reachesScreen(event: KeyboardEvent): boolean {
  return !isCovered() && !comesFrom(event, '[role=menu]') && !isForField(event);
}
