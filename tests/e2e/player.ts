import type { Page } from '@playwright/test';
import { expect, type Pixel } from './app';

type Body = { x: number; y: number; vx: number; vy: number };
type Seen = {
  frame: { tick: number; player: { unit: number }; units: Record<keyof Body, number[]> };
  names: string[];
};

/**
 * Plays a paused battle with the keys and the mouse, some ticks at a time, so that a slow machine plays it
 * as a fast one does. It sees the ships by overhearing the frames that the window is sent. It needs reduced
 * motion, with which the seat is in the very middle of the table.
 */
export class Player {
  constructor(private readonly page: Page) {}

  /** Holds from the next time that the page loads. */
  async openEyes() {
    await this.page.addInitScript(() => {
      const seen = { frame: undefined, names: [] as string[] };
      Object.assign(window, { seen });
      const overhear = ({ data: { value } }: MessageEvent) => {
        if (!value?.arrived) return;
        seen.frame = value;
        seen.names.length = value.units.count - value.arrived.length;
        seen.names.push(...value.arrived.map(({ name }: { name: string }) => name));
      };
      MessagePort.prototype.start = new Proxy(MessagePort.prototype.start, {
        apply(start, port: MessagePort) {
          port.addEventListener('message', overhear);
          start.call(port);
        },
      });
    });
  }

  /** The last unit to arrive under a name, or the player's own ship. */
  see(name?: string): Promise<Body> {
    return this.page.evaluate((wanted) => {
      const { frame, names } = (window as unknown as { seen: Seen }).seen;
      const unit = wanted ? names.lastIndexOf(wanted) : frame.player.unit;
      const { x, y, vx, vy } = frame.units;
      return { x: x[unit], y: y[unit], vx: vx[unit], vy: vy[unit] };
    }, name);
  }

  /** The number of the ship that the player is in. */
  ship() {
    return this.page.evaluate(() => (window as unknown as { seen: Seen }).seen.frame.player.unit);
  }

  async pass(ticks: number) {
    await this.page
      .getByRole('button', { name: 'Step one tick' })
      .evaluate(async (button: HTMLElement, count) => {
        const { seen } = window as unknown as { seen: Seen };
        const drawn = () => new Promise(requestAnimationFrame);
        // The hands are read once a frame.
        await drawn().then(drawn);
        const last = seen.frame.tick + count;
        for (let tick = 0; tick < count; tick++) button.click();
        while (seen.frame.tick < last) await drawn();
      }, ticks);
  }

  async middle(): Promise<Pixel> {
    const { x, y, width, height } = (await this.page.getByRole('application').boundingBox())!;
    return [x + width / 2, y + height / 2];
  }

  /** Where on the screen the yellow thing is that lies farthest to the right. */
  findEastmostYellow(): Promise<Pixel> {
    return this.page
      .getByRole('application')
      .locator('canvas')
      .first()
      .evaluate(async (canvas: HTMLCanvasElement): Promise<Pixel> => {
        await new Promise(requestAnimationFrame);
        const { left, top } = canvas.getBoundingClientRect();
        const { data, width, height } = canvas
          .getContext('2d')!
          .getImageData(0, 0, canvas.width, canvas.height);
        for (let x = width - 1; x >= 0; x--)
          for (let y = 0; y < height; y++) {
            const [red, green, blue] = data.subarray((y * width + x) * 4);
            if (red > 200 && green > 180 && blue < 120) return [left + x, top + y];
          }
        throw new Error('Nothing yellow is in view.');
      });
  }

  async point(east: number, south: number) {
    const [x, y] = await this.middle();
    const scale = 120 / Math.hypot(east, south);
    await this.page.mouse.move(x + east * scale, y + south * scale);
  }

  /** Thrusts toward a unit, against any drift, until it is within some metres. */
  async flyTo(name: string, within: number, thrust: string) {
    await this.page.keyboard.down(thrust);
    for (let turns = 0; ; turns++) {
      const [own, goal] = [await this.see(), await this.see(name)];
      const [east, south] = [goal.x - own.x, goal.y - own.y];
      const metres = Math.hypot(east, south);
      if (metres < within) break;
      expect(turns, `turns taken to reach ${name}`).toBeLessThan(100);
      await this.point((east / metres) * 400 - own.vx, (south / metres) * 400 - own.vy);
      await this.pass(18);
    }
    await this.page.keyboard.up(thrust);
  }
}
