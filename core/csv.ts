export type Cell = string | number | undefined;

/** A spreadsheet takes text that starts with one of these for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function cellOf(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined || !Number.isFinite(cell) ? '' : String(cell);
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** CSV in which text stays text. It starts with a byte order mark, without which Excel misreads accents. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
