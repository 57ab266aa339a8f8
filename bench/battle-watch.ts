import type { JSHandle, Page } from '@playwright/test';
import type { Frame } from '../renderer/services/battle/worker/simulation';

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

/** From the stamp of a press on the thrust key to the end of the first painted frame of a tick that was played with it. */
export async function timeThrust(page: Page, watch: JSHandle<Watch>): Promise<number> {
  await page.waitForFunction(({ frame }) => frame.player.stick.thrust === 0, watch);
  const waiting = await watch.evaluateHandle((seen) => ({
    time: new Promise<number>((resolve, reject) => {
      const { tick } = seen.frame;
      setTimeout(() => reject(new Error('The ship does not answer the thrust key.')), 5000);
      const look = (press: Event): void => {
        if (seen.frame.player.stick.thrust === 0 || seen.frame.tick === tick)
          return void requestAnimationFrame(() => look(press));
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - press.timeStamp);
        channel.port2.postMessage(0);
      };
      addEventListener('keydown', look, { capture: true, once: true });
    }),
  }));
  await page.keyboard.down('w');
  const time = await waiting.evaluate((given) => given.time);
  await page.keyboard.up('w');
  return time;
}
