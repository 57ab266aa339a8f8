import { titleOf } from '../../../core/scenario/elements/scenario';
import { takingTurns } from '../../../core/turns';
import { printXml } from '../../../core/xml/tree';
import { api } from '../api';
import { useApp } from '../app-store';
import { dismiss, messageOf, notify } from '../../ui/notices';
import { documentAsTyped, isUnsaved, sceneNow, stampToReplace, useEditor } from '../../features/editor/store';
import { useTyping } from '../../ui/typing';

/** The longest that an edit waits to be copied. */
const WAIT_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 10_000;

/** Names a draft, and a lock that this window holds while it lives, so that no other offers to recover it. */
export function claimDraft(): { id: string } {
  const id = crypto.randomUUID();
  void navigator.locks.request(id, () => new Promise(() => undefined));
  return { id };
}

let param: { id: string };

let timer: ReturnType<typeof setTimeout> | undefined;
const inTurn = takingTurns();
let hasDraft = false;
let complaint: number | undefined;

async function update(): Promise<boolean> {
  const state = { ...useEditor.getState(), document: documentAsTyped() };
  const { document, file, isReadOnly = false } = state;
  try {
    if (isUnsaved(state)) {
      hasDraft = true;
      const origin = file ? { file, stamp: stampToReplace(state), isReadOnly } : undefined;
      const json = { title: titleOf(sceneNow().view.scenario), text: printXml(document), origin };
      await api.drafts[':id'].$put({ param, json });
    } else if (hasDraft) {
      await api.drafts[':id'].$delete({ param });
      hasDraft = false;
    }
    if (complaint) dismiss(complaint);
    complaint = undefined;
    return true;
  } catch (cause) {
    if (!useApp.getState().hostLost) complaint ??= notify(`Autosave failed. ${messageOf(cause)}`, true);
    timer ??= setTimeout(() => void autosave(), RETRY_MILLISECONDS);
    return false;
  }
}

/** Brings the draft in line with the table: a copy of unsaved work, or none. Returns whether it could. */
export function autosave(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(update);
}

export function keepAutosaving(): void {
  param = claimDraft();
  const soon = (): void => void (timer ??= setTimeout(() => void autosave(), WAIT_MILLISECONDS));
  useTyping.subscribe(soon);
  useEditor.subscribe((state, before) => {
    if (state.document === before.document && state.saved === before.saved && state.file === before.file)
      return;
    if (isUnsaved(state)) soon();
    else void autosave();
  });
}
