import { printXml } from '../../../../core/xml/tree';
import { messageOf, notify } from '../../../ui/notices';
import { isUnsaved, useEditor, type EditorState } from '../store';
import { adoptLibrary, fetchLibrary, needsOf } from '../../../services/catalog/library';
import { commitTyping } from '../../../ui/typing';
import { carryKeys } from './carry-keys';
import { fileNameOf } from '../../../services/files/paths';
import { readFile, stampOnDisk } from '../../../services/files/disk';
import { scenarioIn } from '../../../services/scenario/scenario-file';
import { inDiskTurn } from './disk-turns';

let reloads = 0;

/**
 * Takes in what another program did to the open scenario's file, as one step to undo. Unsaved edits are
 * replaced only if the user says so, and otherwise `rift` tells how the file and the table differ.
 */
export function followDisk({ overEdits = false } = {}): Promise<void> {
  return inDiskTurn(() => takeIn(overEdits));
}

async function takeIn(overEdits: boolean): Promise<void> {
  const { file, stamp: known } = useEditor.getState();
  if (!file) return;
  const name = fileNameOf(file);
  // While the host answers, the user may open another file.
  const isCurrent = (): boolean => useEditor.getState().file === file && useEditor.getState().stamp === known;
  const settle = (change: Partial<EditorState>): void => {
    if (isCurrent()) useEditor.setState({ rift: undefined, ...change });
  };
  try {
    const now = await stampOnDisk(file);
    if (now === known) return settle({});
    if (!now) return settle({ rift: { text: `${name} is no longer on disk. Save writes it again.` } });
    const read = await readFile(file);
    const { stamp } = read;
    if (read.text === printXml(useEditor.getState().saved)) return settle({ stamp });
    const fresh = scenarioIn(read);
    const library = await fetchLibrary(needsOf({ file, document: fresh }));
    if (!isCurrent()) return;
    commitTyping();
    const state = useEditor.getState();
    if (isUnsaved(state) && !overEdits) {
      const text = `${name} has changed on disk, and you have unsaved changes here.`;
      return settle({ rift: { text, canLoad: true } });
    }
    const document = { ...fresh, root: carryKeys(state.document.root, fresh.root), reload: ++reloads };
    const past = [...state.past, { document: state.document, selection: state.selection }];
    settle({ document, saved: document, stamp, past, future: [], reload: document.reload });
    adoptLibrary(library);
    notify(`Reloaded ${name}.`);
  } catch (cause) {
    settle({
      rift: { text: `The file on disk cannot be loaded, so the table is as it was. ${messageOf(cause)}` },
    });
  }
}
