/** The best that a search has found so far. Searches of several trees can share one. */
export interface Nearest {
  item: number;
  /** Its distance, squared. Set it to the square of the farthest that may be found before the first search. */
  squared: number;
}

export interface Query {
  x: number;
  y: number;
  accepts: ((item: number) => boolean) | undefined;
  /** Whether an item goes before another that is exactly as near. */
  winsTie: (item: number, other: number) => boolean;
}

const LEAF = 8;

/**
 * A k-d tree over points, for nearest-neighbour searches. Each node keeps the box around its points,
 * so a search from far away is as quick as one from among them. It allocates only when it grows.
 */
export class PointTree {
  count = 0;
  private items = new Int32Array(16);
  /** x and y of each item. */
  private points = new Float64Array(32);
  /** Left, top, right and bottom of each node. The children of node n are 2n and 2n + 1. */
  private boxes = new Float64Array(0);

  clear(): void {
    this.count = 0;
  }

  add(item: number, x: number, y: number): void {
    if (this.count === this.items.length) {
      const { items, points } = this;
      (this.items = new Int32Array(items.length * 2)).set(items);
      (this.points = new Float64Array(points.length * 2)).set(points);
    }
    this.items[this.count] = item;
    this.points[this.count * 2] = x;
    this.points[this.count * 2 + 1] = y;
    this.count++;
  }

  /** Call this after the last `add`. */
  finish(): void {
    const size = this.items.length * 2;
    if (this.boxes.length < size) this.boxes = new Float64Array(size);
    if (this.count > 0) this.build(1, 0, this.count);
  }

  private build(node: number, from: number, to: number): void {
    const { points, boxes } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = from * 2; i < to * 2; i += 2) {
      const x = points[i];
      const y = points[i + 1];
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
    boxes[node * 4] = left;
    boxes[node * 4 + 1] = top;
    boxes[node * 4 + 2] = right;
    boxes[node * 4 + 3] = bottom;
    if (to - from <= LEAF) return;
    const middle = (from + to) >> 1;
    this.partition(from, to - 1, middle, right - left >= bottom - top ? 0 : 1);
    this.build(node * 2, from, middle);
    this.build(node * 2 + 1, middle, to);
  }

  /** Hoare's selection: moves the point that belongs at `middle` there, with the lesser before it. */
  private partition(first: number, last: number, middle: number, axis: number): void {
    const { points, items } = this;
    while (first < last) {
      const pivot = points[middle * 2 + axis];
      let i = first;
      let j = last;
      while (i <= j) {
        while (points[i * 2 + axis] < pivot) i++;
        while (points[j * 2 + axis] > pivot) j--;
        if (i > j) break;
        const item = items[i];
        const x = points[i * 2];
        const y = points[i * 2 + 1];
        items[i] = items[j];
        points[i * 2] = points[j * 2];
        points[i * 2 + 1] = points[j * 2 + 1];
        items[j] = item;
        points[j * 2] = x;
        points[j * 2 + 1] = y;
        i++;
        j--;
      }
      if (j < middle) first = i;
      if (middle < i) last = j;
    }
  }

  private squaredToBox(node: number, x: number, y: number): number {
    const { boxes } = this;
    const at = node * 4;
    const dx = x < boxes[at] ? boxes[at] - x : x > boxes[at + 2] ? x - boxes[at + 2] : 0;
    const dy = y < boxes[at + 1] ? boxes[at + 1] - y : y > boxes[at + 3] ? y - boxes[at + 3] : 0;
    return dx * dx + dy * dy;
  }

  /** Improves on `best` with the nearest item that is accepted, if any is nearer. */
  search(query: Query, best: Nearest): void {
    if (this.count > 0 && this.squaredToBox(1, query.x, query.y) <= best.squared)
      this.descend(1, 0, this.count, query, best);
  }

  private descend(node: number, from: number, to: number, query: Query, best: Nearest): void {
    const { x, y } = query;
    if (to - from <= LEAF) {
      const { points, items } = this;
      for (let i = from; i < to; i++) {
        const dx = points[i * 2] - x;
        const dy = points[i * 2 + 1] - y;
        const squared = dx * dx + dy * dy;
        if (
          squared > best.squared ||
          (squared === best.squared && best.item >= 0 && !query.winsTie(items[i], best.item))
        )
          continue;
        if (query.accepts && !query.accepts(items[i])) continue;
        best.item = items[i];
        best.squared = squared;
      }
      return;
    }
    const middle = (from + to) >> 1;
    const toLesser = this.squaredToBox(node * 2, x, y);
    const toGreater = this.squaredToBox(node * 2 + 1, x, y);
    if (toLesser <= toGreater && toLesser <= best.squared) this.descend(node * 2, from, middle, query, best);
    if (toGreater <= best.squared) this.descend(node * 2 + 1, middle, to, query, best);
    if (toLesser > toGreater && toLesser <= best.squared) this.descend(node * 2, from, middle, query, best);
  }
}
