import type { JSHandle, Page } from '@playwright/test';
import type { Frame } from '../renderer/battle/simulation';

/** The newest frame that the simulation has handed to the window. */
export interface Watch {
  frame: Frame;
}

/** Listens in on the workers that the page starts from now on, so that the app needs no hook for it. */
export function watchFrames(page: Page): Promise<JSHandle<Watch>> {
  return page.evaluateHandle(() => {
    const watch = {} as Watch;
    const note = ({ data }: MessageEvent<{ value?: Partial<Frame> | null }>): void => {
      if (data.value?.shots) watch.frame = data.value as Frame;
    };
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        // The worker answers its first call with the port on which the simulation talks.
        this.addEventListener('message', ({ ports }) => ports.at(0)?.addEventListener('message', note));
      }
    };
    return watch;
  });
}
