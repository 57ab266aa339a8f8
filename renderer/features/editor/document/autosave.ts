import { titleOf } from '../../../../core/scenario/elements/scenario';
import { printXml } from '../../../../core/xml/tree';
import { createAutosaver, type AutosavedWork, type Autosaver } from '../../../services/files/autosaves';
import { registerRecovery } from '../../../services/files/recover';
import { mayReplaceScenario } from '../../../services/scenario/editor';
import { scenarioIn } from '../../../services/scenario/scenario-file';
import { useTyping } from '../../../ui/typing';
import { documentAsTyped, isUnsaved, sceneNow, stampToReplace, useEditor } from '../store';
import { putOnTable } from './opening';

function unsavedScenario(): AutosavedWork | undefined {
  const state = { ...useEditor.getState(), document: documentAsTyped() };
  if (!isUnsaved(state)) return undefined;
  const { document, file, isReadOnly = false } = state;
  const origin = file ? { file, stamp: stampToReplace(state), isReadOnly } : undefined;
  return { title: titleOf(sceneNow().view.scenario), text: printXml(document), origin };
}

async function recoverScenario({ title, text, origin }: AutosavedWork): Promise<boolean> {
  const document = scenarioIn({ file: origin?.file ?? title, text });
  if (!(await mayReplaceScenario()) || !(await putOnTable(document, origin))) return false;
  // No version in the history is the one on disk.
  useEditor.setState({ saved: { ...document } });
  return true;
}

/** Keeps an autosave of the open scenario, and takes up those that other windows left. */
export function keepAutosaving(): Autosaver {
  const autosaver = createAutosaver(unsavedScenario);
  useTyping.subscribe(autosaver.soon);
  useEditor.subscribe((state, before) => {
    if (state.document === before.document && state.saved === before.saved && state.file === before.file)
      return;
    if (isUnsaved(state)) autosaver.soon();
    else void autosaver.now();
  });
  registerRecovery({
    matches: ({ mod }) => !mod,
    recover: async (work) => (await recoverScenario(work)) && autosaver.now(),
    isExclusive: true,
  });
  return autosaver;
}
