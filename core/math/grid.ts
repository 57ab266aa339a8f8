/**
 * A uniform grid over an unbounded plane, for things that move every tick. Cells are hashed into a
 * table, so empty space costs nothing. An item is entered in every cell that its box touches.
 */
export class Grid {
  /** The items that the last search found. They may lie outside the box, but none inside is missed. */
  found = new Int32Array(0);
  private readonly perMetre: number;
  private heads = new Int32Array(0);
  /** Pairs of an item and the next pair in its cell. */
  private entries = new Int32Array(1024);
  private used = 0;
  private lastSeen = new Float64Array(0);
  private searches = 0;

  constructor(readonly cellSize: number) {
    this.perMetre = 1 / cellSize;
  }

  /** Empties the grid and makes room for items numbered below `items`. */
  clear(items: number): void {
    // The table's size decides the order of results, so it follows from `items` and not from history.
    const size = 1 << (34 - Math.clz32(items + 16));
    if (this.heads.length !== size) {
      this.heads = new Int32Array(size);
      this.found = new Int32Array(size);
      this.lastSeen = new Float64Array(size);
    }
    this.heads.fill(-1);
    this.used = 0;
  }

  insert(item: number, x: number, y: number, reach: number): void {
    const { heads, perMetre } = this;
    const lastColumn = Math.floor((x + reach) * perMetre);
    const lastRow = Math.floor((y + reach) * perMetre);
    for (let row = Math.floor((y - reach) * perMetre); row <= lastRow; row++) {
      for (let column = Math.floor((x - reach) * perMetre); column <= lastColumn; column++) {
        if (this.used === this.entries.length) this.grow();
        const cell = this.cellAt(column, row);
        this.entries[this.used] = item;
        this.entries[this.used + 1] = heads[cell];
        heads[cell] = this.used;
        this.used += 2;
      }
    }
  }

  /** Puts each item near the box into `found`, once, and returns how many there are. */
  search(left: number, top: number, right: number, bottom: number): number {
    this.searches++;
    return this.gather(left, top, right, bottom, 0);
  }

  /** The same for a stretch from (x, y). A long one is searched in pieces, so that it costs its length and not the area of its box. */
  searchAlong(x: number, y: number, dx: number, dy: number): number {
    const pieces = Math.floor(Math.min(Math.abs(dx), Math.abs(dy)) * this.perMetre) + 1;
    const width = dx / pieces;
    const height = dy / pieces;
    let count = 0;
    this.searches++;
    for (let piece = 0; piece < pieces; piece++) {
      const left = x + width * piece + Math.min(0, width);
      const top = y + height * piece + Math.min(0, height);
      count = this.gather(left, top, left + Math.abs(width), top + Math.abs(height), count);
    }
    return count;
  }

  private gather(left: number, top: number, right: number, bottom: number, count: number): number {
    const { heads, entries, found, lastSeen, perMetre, searches } = this;
    const lastColumn = Math.floor(right * perMetre);
    const lastRow = Math.floor(bottom * perMetre);
    for (let row = Math.floor(top * perMetre); row <= lastRow; row++) {
      for (let column = Math.floor(left * perMetre); column <= lastColumn; column++) {
        for (let entry = heads[this.cellAt(column, row)]; entry >= 0; entry = entries[entry + 1]) {
          const item = entries[entry];
          found[count] = item;
          count += Number(lastSeen[item] !== searches);
          lastSeen[item] = searches;
        }
      }
    }
    return count;
  }

  private cellAt(column: number, row: number): number {
    return (column + Math.imul(row, 40503)) & (this.heads.length - 1);
  }

  private grow(): void {
    const larger = new Int32Array(this.entries.length * 2);
    larger.set(this.entries);
    this.entries = larger;
  }
}
