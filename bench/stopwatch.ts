import type { Locator, Page } from '@playwright/test';
import { pause, processorClock } from './editor-timing';

/** Some elements, and a text that they must hold. An action is done when they come, go or change. */
export type Goal = [selector: string, text?: string];

/** In milliseconds from the input's event to the end of a painted frame. */
export interface Lap {
  /** The first frame with the result or with progress. */
  response: number;
  done: number;
  /** The processor time of the page's main thread until then. */
  processor: number;
}

/** Lets the work that one action sets off end before the next begins. */
const REST_MILLISECONDS = 300;

/** Runs in the page. Without a goal, the first frame that shows no progress has the result. */
function watch(goal: Goal | undefined): { lap: Promise<Omit<Lap, 'processor'>> } {
  const look = ([selector, text = '']: Goal): string =>
    [...document.querySelectorAll<HTMLElement>(selector)]
      .filter(({ textContent }) => textContent.includes(text))
      .map(({ title, textContent }) => `<${title}${textContent}>`)
      .join();
  const progress = (): string =>
    look(['progress, [role=progressbar]']) + look(['[role=status], button', 'ing…']);
  const [before, progressBefore] = [goal && look(goal), progress()];
  const lap = new Promise<Omit<Lap, 'processor'>>((resolve, reject) => {
    let response: number | undefined;
    const follow = (start: number): void => {
      requestAnimationFrame(() => {
        const isDone = goal ? look(goal) !== before : !document.querySelector('[role=progressbar]');
        const isBusy = progress() !== progressBefore;
        const channel = new MessageChannel();
        channel.port1.onmessage = () => {
          const waited = performance.now() - start;
          if (isBusy) response ??= waited;
          if (isDone) resolve({ response: response ?? waited, done: waited });
          else if (waited > 30_000) reject(new Error(`Nothing became of ${goal?.join(' with ')}.`));
        };
        channel.port2.postMessage(0);
        if (!isDone) follow(start);
      });
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'change'])
      addEventListener(
        type,
        (event) => {
          if (event instanceof KeyboardEvent && ['Control', 'Shift'].includes(event.key)) return;
          listening.abort();
          follow(event.timeStamp);
        },
        { capture: true, signal: listening.signal },
      );
  });
  return { lap };
}

/** Times a user's actions in a page. An action that is timed again keeps every lap. */
export class Stopwatch {
  constructor(
    readonly page: Page,
    private readonly laps: Map<string, Lap[]>,
  ) {}

  private used?: () => Promise<number>;

  note(name: string, lap: Lap): void {
    this.laps.set(name, [...(this.laps.get(name) ?? []), lap]);
  }

  async time(name: string, input: () => Promise<unknown>, goal?: Goal): Promise<void> {
    const used = (this.used ??= await processorClock(this.page));
    await pause(REST_MILLISECONDS);
    const watching = await this.page.evaluateHandle(watch, goal);
    const before = await used();
    await input();
    const lap = await watching.evaluate(({ lap }) => lap);
    this.note(name, { ...lap, processor: (await used()) - before });
  }

  press(name: string, keys: string, goal?: Goal): Promise<void> {
    return this.time(name, () => this.page.keyboard.press(keys), goal);
  }

  /** The target is found first, since finding it is work for the page. */
  async click(name: string, target: Locator, goal?: Goal): Promise<void> {
    await target.hover();
    const { mouse } = this.page;
    await this.time(name, () => Promise.all([mouse.down(), mouse.up()]), goal);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  tab(name: string): Locator {
    return this.page.getByRole('tab', { name });
  }

  /** Opens a menu, and returns one of its items. */
  async menuItem(menu: string, name: string): Promise<Locator> {
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click();
    return this.page.getByRole('menuitem', { name, exact: true });
  }
}
