import { attempt } from '../../../services/app-store';
import { busyWith } from '../../../ui/busy';
import { isDryRun, useEditor } from '../store';

/** Work on more objects than this may take over a tenth of a second. */
const MANY = 250;

let waiting = 0;

/** Does work on some objects: at once if they are few, and else after saying so. Work keeps its order. */
export function inBulk(label: string, objects: number, work: () => unknown): void {
  if (isDryRun() || (objects <= MANY && waiting === 0)) return attempt(work);
  waiting++;
  attempt(() =>
    busyWith(label, () => {
      waiting--;
      return work();
    }),
  );
}

/** How many objects an edit of the selection, an undo or a redo may touch. */
export function objectsAtStake(): number {
  const { selection, past, future } = useEditor.getState();
  return Math.max(selection.size, past.at(-1)?.selection.size ?? 0, future.at(-1)?.selection.size ?? 0);
}
