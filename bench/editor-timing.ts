import type { Page } from '@playwright/test';
import type { Point } from '../core/math/vector';

const INPUT_MILLISECONDS = 8;
const GESTURE_MILLISECONDS = 2500;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The times between the page's frames while something is done, in rising order. */
export async function frameTimes(page: Page, action: () => Promise<unknown>): Promise<number[]> {
  const recording = await page.evaluateHandle(() => {
    const state = { stamps: [] as number[], isOn: true };
    const frame = (stamp: number): void => {
      state.stamps.push(stamp);
      if (state.isOn) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    return state;
  });
  await action();
  const stamps = await recording.evaluate((state) => ((state.isOn = false), state.stamps));
  return stamps
    .slice(1)
    .map((stamp, index) => stamp - stamps[index])
    .sort((a, b) => a - b);
}

/** Returns a reader of the processor time that the page's main thread has used, in milliseconds. */
export async function processorClock(page: Page): Promise<() => Promise<number>> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  return async () =>
    1000 *
    Number(
      (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value,
    );
}

export interface Timing {
  /** For a gesture, the 95th percentile of its frame times. */
  time: number;
  /** The processor time of the page's main thread for each frame, which other programs hardly change. */
  processor?: number;
}

/**
 * Times a gesture. As a mouse does, it sends input at its own rate and
 * does not wait for the page. `send` gets how far the gesture has come, from 0 to 1.
 */
async function gesture(page: Page, send: (share: number) => Promise<void>): Promise<Timing> {
  const used = await processorClock(page);
  const before = await used();
  const times = await frameTimes(page, async () => {
    const sent = [];
    const start = performance.now();
    for (let share = 0; share < 1; share = (performance.now() - start) / GESTURE_MILLISECONDS) {
      sent.push(send(share));
      await pause(INPUT_MILLISECONDS);
    }
    await Promise.all(sent);
  });
  const processor = ((await used()) - before) / times.length;
  return { time: times[Math.ceil(times.length * 0.95) - 1], processor };
}

/** Drags round a circle, back to where it began. */
export async function timeDrag(page: Page, from: Point, button: 'left' | 'middle'): Promise<Timing> {
  const { mouse } = page;
  await mouse.move(from.x, from.y);
  await mouse.down({ button });
  const time = await gesture(page, (share) =>
    mouse.move(
      from.x + 200 * Math.sin(share * 2 * Math.PI),
      from.y + 100 * (1 - Math.cos(share * 2 * Math.PI)),
    ),
  );
  await mouse.move(from.x, from.y);
  await mouse.up({ button });
  return time;
}

/** Turns the wheel until the table is some times larger, and back. */
export async function timeZoom(page: Page, at: Point, wheelPixels: number): Promise<Timing> {
  await page.mouse.move(at.x, at.y);
  let turned = 0;
  const turnTo = (pixels: number): Promise<void> => {
    const step = pixels - turned;
    turned = pixels;
    return page.mouse.wheel(0, -step);
  };
  const time = await gesture(page, (share) =>
    turnTo(Math.round(wheelPixels * (1 - Math.abs(2 * share - 1)))),
  );
  await turnTo(0);
  return time;
}

/** From the stamp of an input event to the end of the first frame that is painted after it. */
export async function timeToShow(page: Page, event: string, action: () => Promise<void>): Promise<number> {
  const waiting = await page.evaluateHandle(
    (name) => ({
      time: new Promise<number>((resolve) => {
        const listener = (input: Event): void => {
          if (input instanceof KeyboardEvent && input.key === 'Control') return;
          removeEventListener(name, listener, true);
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(performance.now() - input.timeStamp);
          requestAnimationFrame(() => channel.port2.postMessage(0));
        };
        addEventListener(name, listener, true);
      }),
    }),
    event,
  );
  await action();
  return waiting.evaluate(({ time }) => time);
}
