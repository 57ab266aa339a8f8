import { withValueChanges } from '../../../../core/assist/value-changes';
import { idOf } from '../../../../core/content/catalog';
import { printXml } from '../../../../core/xml/tree';
import type { IdRenaming, RenamingFollower } from '../../../services/definitions/renamings';
import { edit, useEditor } from '../store';
import { useTools } from '../tools';
import { followDisk } from './follow-disk';

function renameInDocument({ values, files }: IdRenaming): void {
  const { document, saved, file = '' } = useEditor.getState();
  // A file of the mod is renamed on disk too, and the editor must not take that for another program's change.
  const onDisk = files.includes(file) ? withValueChanges(saved, values) : saved;
  const renamed = withValueChanges(document, values);
  useEditor.setState({ saved: onDisk });
  edit(renamed !== document && printXml(renamed) === printXml(onDisk) ? onDisk : renamed);
}

function renameInHand({ key, stamps }: IdRenaming): void {
  const { armed } = useEditor.getState();
  if (key && armed?.space === key.space && armed.key === key.from)
    useEditor.setState({ armed: { ...armed, key: key.to, id: idOf(key.to) } });
  const { stamp } = useTools.getState();
  const changed = stamps.find(({ old }) => old === stamp?.text);
  if (stamp && changed) useTools.setState({ stamp: { ...stamp, text: changed.text } });
}

/** Keeps the open scenario, and what the hand holds, in step with the workshop's renamings. */
export const EDITOR_FOLLOWER: RenamingFollower = {
  idRenamed(renaming) {
    renameInDocument(renaming);
    renameInHand(renaming);
  },
  fileMoved(from, to) {
    if (useEditor.getState().file === from) useEditor.setState({ file: to });
    return followDisk();
  },
};
