import { EventEmitter, once } from 'node:events';
import type { ParseProgress } from './mods/parse-pool';

export interface Bulletin {
  /** Grows with each piece of news. */
  serial: number;
  /** Grows whenever a mod or an opened file may have changed on disk. */
  revision: number;
  /** While many files are being read. */
  progress?: ParseProgress;
}

/** Shorter than the time after which a browser gives up on a request. */
const LONGEST_WAIT_MILLISECONDS = 25_000;

/** What the window has not asked for but needs to know. It asks for the next bulletin, and waits. */
export class News {
  private bulletin: Bulletin = { serial: 0, revision: 0 };
  private readonly events = new EventEmitter().setMaxListeners(0);

  private publish(change: Partial<Bulletin>): void {
    this.bulletin = { ...this.bulletin, ...change, serial: this.bulletin.serial + 1 };
    this.events.emit('news');
  }

  filesChanged(): void {
    this.publish({ revision: this.bulletin.revision + 1 });
  }

  progressed(progress: ParseProgress): void {
    const isDone = progress.done === progress.total;
    if (!isDone || this.bulletin.progress) this.publish({ progress: isDone ? undefined : progress });
  }

  /** The latest bulletin, once it is not the one with this serial, or after a while. */
  async after(serial: number): Promise<Bulletin> {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MILLISECONDS);
    if (serial === this.bulletin.serial) await once(this.events, 'news', { signal }).catch(() => undefined);
    return this.bulletin;
  }
}
