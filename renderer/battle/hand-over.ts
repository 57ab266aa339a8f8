import { transfer } from 'comlink';
import { forEachTable, TABLE_NAMES, type Tables } from '../../core/sim/state';
import { columnsOf } from '../../core/sim/table';

/**
 * A frame from the tables' rows in use and the rest of its news. All columns are copied into one buffer,
 * which passes from the worker to the window without being copied again.
 */
export function handOver<Rest extends object>(tables: Tables, rest: Rest): Tables & Rest {
  // Every column starts on a multiple of 8 bytes, as doubles must.
  const room = (count: number, column: Float64Array | Int32Array): number =>
    Math.ceil((count * column.BYTES_PER_ELEMENT) / 8) * 8;
  let bytes = 0;
  for (const name of TABLE_NAMES)
    for (const [, column] of columnsOf(tables[name])) bytes += room(tables[name].count, column);
  const buffer = new ArrayBuffer(bytes);
  let offset = 0;
  const copies = forEachTable((name) => {
    const { count } = tables[name];
    const columns = columnsOf(tables[name]).map(([key, column]) => {
      const copy = new (column.constructor as Float64ArrayConstructor)(buffer, offset, count);
      copy.set(column.subarray(0, count));
      offset += room(count, column);
      return [key, copy] as const;
    });
    return { count, ...Object.fromEntries(columns) };
  });
  return transfer({ ...(copies as Tables), ...rest }, [buffer]);
}
