/** Rows of numbers, stored as one typed array a column. One list of columns serves growing, copying and saving. */
export type Columns = Record<string, Float64ArrayConstructor | Int32ArrayConstructor>;

export type Table<C extends Columns> = { count: number } & {
  [Name in keyof C]: C[Name] extends Float64ArrayConstructor ? Float64Array : Int32Array;
};

type Column = Float64Array | Int32Array;
type AnyTable = { count: number };

/** A table as it stands in a saved battle. */
export type SavedTable = Record<string, number[]>;

const FIRST_CAPACITY = 64;

export function columnsOf(table: AnyTable): [string, Column][] {
  return Object.entries(table).filter(
    (entry): entry is [string, Column] & typeof entry => entry[0] !== 'count',
  );
}

function assemble<T extends AnyTable>(count: number, columns: (readonly [string, Column])[]): T {
  return Object.fromEntries<number | Column>([['count', count], ...columns]) as unknown as T;
}

export function createTable<C extends Columns>(columns: C, saved?: SavedTable): Table<C> {
  const count = Object.values(saved ?? {}).at(0)?.length ?? 0;
  const filled = Object.entries(columns).map(([name, Type]) => {
    const column = new Type(Math.max(FIRST_CAPACITY, count));
    if (saved) column.set(saved[name]);
    return [name, column] as const;
  });
  return assemble(count, filled);
}

/** Adds a row, which the caller must fill. The columns may be replaced, so do not hold them across this. */
export function addRow(table: AnyTable, anyColumn: Column): number {
  if (table.count === anyColumn.length) {
    for (const [name, column] of columnsOf(table)) {
      const larger = new (column.constructor as Float64ArrayConstructor)(
        Math.max(FIRST_CAPACITY, column.length * 2),
      );
      larger.set(column);
      Object.assign(table, { [name]: larger });
    }
  }
  return table.count++;
}

/** Removes some rows, given in rising order, by moving the last rows into their places. */
export function removeRows(table: AnyTable, rows: readonly number[]): void {
  if (rows.length === 0) return;
  for (const [, column] of columnsOf(table)) {
    let last = table.count;
    for (let i = rows.length - 1; i >= 0; i--) column[rows[i]] = column[--last];
  }
  table.count -= rows.length;
}

/** Removes the rows that are not to be kept, and leaves the rest in order. */
export function keepRows(table: AnyTable, isKept: (row: number) => boolean): void {
  const kept: number[] = [];
  for (let row = 0; row < table.count; row++) if (isKept(row)) kept.push(row);
  for (const [, column] of columnsOf(table))
    for (let i = 0; i < kept.length; i++) column[i] = column[kept[i]];
  table.count = kept.length;
}

/** A copy that holds just the rows in use. */
export function copyTable<T extends AnyTable>(table: T): T {
  return assemble(
    table.count,
    columnsOf(table).map(([name, column]) => [name, column.slice(0, table.count)]),
  );
}

export function saveTable(table: AnyTable): SavedTable {
  return Object.fromEntries(
    columnsOf(table).map(([name, column]) => [name, Array.from(column.subarray(0, table.count))]),
  );
}

export function bytesOf(table: AnyTable): number {
  return columnsOf(table).reduce((sum, [, column]) => sum + column.byteLength, 0);
}
