import type { Point } from '../../../../core/math/vector';
import { desktop } from '../../../services/api';
import { isOn, isTyping } from '../../../services/commands/command';
import { isCovered } from '../../../ui/keys';
import { editInBulk } from './bulk';
import { liftSelection, readFleet, selectionAsText } from './copying';
import { pointerNow } from '../gestures/hand';
import { hasSelection } from '../selection';
import { snappedPoint } from '../table/snapping';
import { editorCamera } from '../store';

/** The clipboard is reached through its events, which need no permission in a browser or in Electron. */

export function pasteText(text: string, at: Point = pointerNow() ?? editorCamera.getState()): void {
  readFleet(text).putAt({ ...snappedPoint(at, editorCamera.getState().zoom), heading: 0 });
}

/** Pasting this much text takes as long as editing one object. */
const CHARACTERS_AN_OBJECT = 25;

function pasteInBulk(text: string): void {
  editInBulk('Pasting', text.length / CHARACTERS_AN_OBJECT, () => pasteText(text));
}

function write(event: ClipboardEvent): void {
  event.preventDefault();
  event.clipboardData?.setData('text/plain', selectionAsText());
}

export function copySelection(): void {
  document.addEventListener('copy', write);
  document.execCommand('copy');
  document.removeEventListener('copy', write);
}

export function cutSelection(): void {
  copySelection();
  liftSelection();
}

/** A page cannot raise the paste event itself. The desktop raises it, and a browser asks the user's leave to read. */
export async function pasteFromMenu(): Promise<void> {
  if (desktop) return desktop.paste();
  const text = await navigator.clipboard.readText().catch(() => {
    throw new Error('The browser does not let Sandtable read the clipboard. Paste with the keyboard.');
  });
  pasteInBulk(text);
}

function isForTable(): boolean {
  return isOn('editor') && !isTyping() && !isCovered();
}

export function listenToClipboard(signal: AbortSignal): void {
  const take = (event: ClipboardEvent): void => {
    // Text that the user has marked, as in a problem, is theirs to copy.
    const isText = !document.activeElement?.matches('.table') && Boolean(getSelection()?.toString());
    if (!isForTable() || !hasSelection() || isText) return;
    write(event);
    if (event.type === 'cut') liftSelection();
  };
  const paste = (event: ClipboardEvent): void => {
    if (!isForTable()) return;
    event.preventDefault();
    pasteInBulk(event.clipboardData?.getData('text/plain') ?? '');
  };
  document.addEventListener('copy', take, { signal });
  document.addEventListener('cut', take, { signal });
  document.addEventListener('paste', paste, { signal });
}
