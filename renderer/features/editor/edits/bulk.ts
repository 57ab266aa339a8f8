import { inBulk } from '../../../ui/bulk';
import { attempt } from '../../../ui/notices';
import { isDryRun, useEditor } from '../store';

/** Makes an edit that may touch many objects. A dry run cannot wait, so its edits are made at once. */
export function editInBulk(label: string, objects: number, work: () => unknown): void {
  if (isDryRun()) attempt(work);
  else inBulk(label, objects, work);
}

/** How many objects an edit of the selection, an undo or a redo may touch. */
export function objectsAtStake(): number {
  const { selection, past, future } = useEditor.getState();
  return Math.max(selection.size, past.at(-1)?.selection.size ?? 0, future.at(-1)?.selection.size ?? 0);
}
