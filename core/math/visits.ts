/** Counts the points that are in a circle at once, as they all move in straight lines from time 0 to time 1. */
export class Visits {
  private readonly squared: number;
  /** How many are inside at the start, and at the end. */
  private first = 0;
  private last = 0;
  /** When one comes in, with 1, or goes out, with -1. */
  private readonly crossings: [time: number, change: number][] = [];

  constructor(radius: number) {
    this.squared = radius * radius;
  }

  /** Both ends of a point's way are measured from the circle's centre. */
  add(fromX: number, fromY: number, toX: number, toY: number): void {
    const before = fromX * fromX + fromY * fromY - this.squared;
    const isIn = toX * toX + toY * toY <= this.squared;
    const wasIn = before <= 0;
    if (wasIn) this.first++;
    if (isIn) this.last++;
    if (wasIn && isIn) return;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const way = dx * dx + dy * dy;
    const closing = -(fromX * dx + fromY * dy);
    const discriminant = closing * closing - way * before;
    if (!wasIn && !isIn && (closing <= 0 || closing >= way || discriminant < 0)) return;
    const root = Math.sqrt(Math.max(0, discriminant));
    if (!wasIn) this.crossings.push([(closing - root) / way, 1]);
    if (!isIn) this.crossings.push([(closing + root) / way, -1]);
  }

  /** The most that are inside as one comes in, or at the end. The start is the end of the look before, and is left out. */
  most(): number {
    let most = this.last;
    let inside = this.first;
    for (const [, change] of this.crossings.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      inside += change;
      if (change > 0) most = Math.max(most, inside);
    }
    return most;
  }
}
