type ColumnType = Float64ArrayConstructor | Int32ArrayConstructor;

/** A new row has a column's default, and so has every row of a battle that was saved without the column. */
interface Declared<Type extends ColumnType = ColumnType> {
  Type: Type;
  fallback: number;
}

/**
 * Rows of numbers, stored as one typed array a column. One list of columns serves growing, copying and saving.
 * A column that is given by its type alone has the default 0.
 */
export type Columns = Record<string, ColumnType | Declared>;

export type Table<C extends Columns> = { count: number } & {
  [Name in keyof C]: C[Name] extends Float64ArrayConstructor | Declared<Float64ArrayConstructor>
    ? Float64Array
    : Int32Array;
};

export function withDefault<Type extends ColumnType>(Type: Type, fallback: number): Declared<Type> {
  return { Type, fallback };
}

function declared(column: ColumnType | Declared): Declared {
  return 'fallback' in column ? column : withDefault(column, 0);
}

type Column = Float64Array | Int32Array;
type AnyTable = { count: number };

/** A table as it stands in a saved battle. */
export type SavedTable = Partial<Record<string, number[]>>;

const FIRST_CAPACITY = 64;

export function columnsOf(table: AnyTable): [string, Column][] {
  return Object.entries(table).filter(
    (entry): entry is [string, Column] & typeof entry => entry[0] !== 'count',
  );
}

/** Kept apart from the tables, whose every field but `count` is a column. */
const declarations = new WeakMap<AnyTable, Columns>();

function assemble<T extends AnyTable>(declaration: Columns, count: number, columns: [string, Column][]): T {
  const table = Object.fromEntries<number | Column>([['count', count], ...columns]) as unknown as T;
  declarations.set(table, declaration);
  return table;
}

function declarationOf(table: AnyTable): Columns {
  return declarations.get(table) as Columns;
}

function createColumn(column: ColumnType | Declared, capacity: number, values: ArrayLike<number>): Column {
  const { Type, fallback } = declared(column);
  const created = new Type(Math.max(FIRST_CAPACITY, capacity));
  created.set(values);
  return fallback === 0 ? created : created.fill(fallback, values.length);
}

export function createTable<C extends Columns>(columns: C, saved: SavedTable = {}): Table<C> {
  const count = Object.values(saved).at(0)?.length ?? 0;
  return assemble(
    columns,
    count,
    Object.entries(columns).map(([name, column]) => [name, createColumn(column, count, saved[name] ?? [])]),
  );
}

/**
 * Adds a row. In a table whose rows are ever removed, the caller must fill it. The columns may be replaced, so do
 * not hold them across this.
 */
export function addRow(table: AnyTable, anyColumn: Column): number {
  if (table.count === anyColumn.length) {
    for (const [name, column] of columnsOf(table))
      Object.assign(table, { [name]: createColumn(declarationOf(table)[name], column.length * 2, column) });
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
    declarationOf(table),
    table.count,
    columnsOf(table).map(([name, column]) => [name, column.slice(0, table.count)]),
  );
}

export function saveTable(table: AnyTable): Record<string, number[]> {
  return Object.fromEntries(
    columnsOf(table).map(([name, column]) => [name, Array.from(column.subarray(0, table.count))]),
  );
}

/** What is hashed of a saved table: its length, and the columns in which any row differs from the default. */
export function essenceOfTable(columns: Columns, saved: Record<string, number[]>): { count: number } {
  const entries = Object.entries(saved);
  const used = entries.filter(([name, values]) => {
    const { fallback } = declared(columns[name]);
    return values.some((value) => value !== fallback);
  });
  return { count: entries[0][1].length, ...Object.fromEntries(used) };
}

export function bytesOf(table: AnyTable): number {
  return columnsOf(table).reduce((sum, [, column]) => sum + column.byteLength, 0);
}
