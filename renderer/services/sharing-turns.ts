import { takingTurns } from '../../core/turns';

/** Does one piece of work at a time. The calls to `run` that come during one share the next. */
export function sharingTurns(work: () => Promise<void>): {
  run: () => Promise<void>;
  caughtUp: () => Promise<void>;
} {
  const inTurn = takingTurns();
  let waiting: Promise<void> | undefined;
  return {
    run: () =>
      (waiting ??= inTurn(() => {
        waiting = undefined;
        return work();
      })),
    caughtUp: () => inTurn(() => Promise.resolve()),
  };
}
