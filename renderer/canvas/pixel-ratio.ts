import { useSyncExternalStore } from 'react';

/** Calls `listener` when the window moves to a display of another density, or the page is zoomed. */
export function watchPixelRatio(listener: () => void): () => void {
  const listening = new AbortController();
  // A query tells only of leaving the ratio that it names.
  const watch = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watch();
        listener();
      },
      { once: true, signal: listening.signal },
    );
  watch();
  return () => listening.abort();
}

export function usePixelRatio(): number {
  return useSyncExternalStore(watchPixelRatio, () => devicePixelRatio);
}
