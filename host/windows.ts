/** A window that has its news asks for more at once, unless it is busy. */
const LONGEST_GAP_MILLISECONDS = 3000;

/** Which browser windows are open. Each keeps a request for news waiting, and the browser drops that as it closes. */
export class OpenWindows {
  /** By window: until when it counts as open. */
  private readonly until = new Map<string, number>();

  isOpen(window: string | undefined): boolean {
    return window !== undefined && performance.now() < (this.until.get(window) ?? 0);
  }

  async attend(window: string, dropped: AbortSignal, answer: () => Promise<void>): Promise<void> {
    this.until.set(window, Infinity);
    dropped.addEventListener('abort', () => this.until.delete(window));
    await answer();
    if (!dropped.aborted) this.until.set(window, performance.now() + LONGEST_GAP_MILLISECONDS);
  }
}
