import { busyWith } from './busy';
import { attempt } from './notices';

/** Work on more objects than this may take over a tenth of a second. */
const MANY = 250;

let waiting = 0;

/** Does work on some objects: at once if they are few, and else after saying so. Work keeps its order. */
export function inBulk(label: string, objects: number, work: () => unknown): void {
  if (objects <= MANY && waiting === 0) return attempt(work);
  waiting++;
  attempt(() =>
    busyWith(label, () => {
      waiting--;
      return work();
    }),
  );
}
