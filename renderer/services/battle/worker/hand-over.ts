import { transfer } from 'comlink';
import { TABLE_NAMES, type Tables } from '../../../../core/sim/state';
import { columnsOf } from '../../../../core/sim/table';

/** These are large, and few of their rows are ever in view. `deck/sight.ts` tells of those. */
const KEPT_BACK = ['people', 'routes'] as const;
export type ShownTables = Omit<Tables, (typeof KEPT_BACK)[number]>;
const SHOWN = TABLE_NAMES.filter((name) => !KEPT_BACK.some((kept) => kept === name));

/**
 * A frame from the tables' rows in use and the rest of its news. All columns are copied into one buffer,
 * which passes from the worker to the window without being copied again.
 */
export function handOverFrame<Rest extends object>(tables: Tables, rest: Rest): ShownTables & Rest {
  // Every column starts on a multiple of 8 bytes, as doubles must.
  const room = (count: number, column: Float64Array | Int32Array): number =>
    Math.ceil((count * column.BYTES_PER_ELEMENT) / 8) * 8;
  let bytes = 0;
  for (const name of SHOWN)
    for (const [, column] of columnsOf(tables[name])) bytes += room(tables[name].count, column);
  const buffer = new ArrayBuffer(bytes);
  let offset = 0;
  const copies = SHOWN.map((name) => {
    const { count } = tables[name];
    const columns = columnsOf(tables[name]).map(([key, column]) => {
      const copy = new (column.constructor as Float64ArrayConstructor)(buffer, offset, count);
      copy.set(column.subarray(0, count));
      offset += room(count, column);
      return [key, copy] as const;
    });
    return [name, { count, ...Object.fromEntries(columns) }] as const;
  });
  return transfer({ ...(Object.fromEntries(copies) as ShownTables), ...rest }, [buffer]);
}
