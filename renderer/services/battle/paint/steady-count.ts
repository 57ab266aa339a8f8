/** How far a count may stray before it is taken up, as a share. */
const SLACK = 0.2;

/** A count of things in view that holds still through small changes, so that detail does not flicker at a limit. */
export class SteadyCount {
  private held = 0;

  steady(count: number): number {
    if (Math.abs(count - this.held) > this.held * SLACK) this.held = count;
    return this.held;
  }
}
