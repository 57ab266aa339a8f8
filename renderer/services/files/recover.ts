import type { Draft } from '../../../host/autosaves';
import { api, bodyOf } from '../api';
import { choose } from '../../ui/choose';
import { autosave } from './autosave';
import { mayReplaceScenario, putOnTable } from './open';
import { fileNameOf } from './paths';
import { scenarioIn } from './scenario-file';
import { useEditor } from '../../features/editor/store';

/** Returns whether the work is open, and safe without the old draft. */
async function recover(draft: Draft): Promise<boolean> {
  const { title, text, origin, mod } = draft;
  if (mod) {
    await (await import('../../features/workshop/recovering')).recoverEdits(mod, draft);
    return true;
  }
  const document = scenarioIn({ file: origin?.file ?? title, text });
  if (!(await mayReplaceScenario()) || !(await putOnTable(document, origin))) return false;
  // No version in the history is the one on disk.
  useEditor.setState({ saved: { ...document } });
  return autosave();
}

/** Offers the work that windows left unsaved, until a scenario is taken. What is not answered is kept. */
export async function offerRecovery(): Promise<void> {
  const drafts = await bodyOf(api.drafts.$get());
  // The host does not hear from a tab that the browser has frozen, but that still holds its locks.
  const { held = [] } = await navigator.locks.query();
  for (const draft of drafts.filter(({ id }) => !held.some(({ name }) => name === id))) {
    const { id, title, origin, time } = draft;
    const where = origin ? `to ${fileNameOf(origin.file)} ` : '';
    const choice = await choose(
      `Recover “${title}”?`,
      `Sandtable closed before your changes ${where}were saved. A copy was kept on ${new Date(time).toLocaleString()}. Cancel keeps it for the next start.`,
      { recover: 'Recover', discard: 'Discard' },
    );
    if (choice === 'discard' || (choice === 'recover' && (await recover(draft))))
      await api.drafts[':id'].$delete({ param: { id } });
    if (choice === 'recover' && !draft.mod) return;
  }
}
