import { expect, test } from 'vitest';
import { createTables, forEachTable } from '../../../../core/sim/state';
import { columnsOf, copyTable } from '../../../../core/sim/table';
import { handOverFrame } from './hand-over';

test('a frame holds every column but those of people in one buffer, and keeps them when the battle goes on', () => {
  const tables = createTables();
  let next = 0;
  Object.values(tables).forEach((table, index) => {
    table.count = index;
    for (const [, column] of columnsOf(table)) column.forEach((_, row) => (column[row] = ++next / 2));
  });
  tables.units.count = 3;
  const expected = {
    ...forEachTable((name) => copyTable(tables[name])),
    people: undefined,
    routes: undefined,
    tick: 7,
  };
  const frame = handOverFrame(tables, { tick: 7 });
  tables.units.x.fill(0);
  expect(structuredClone(frame, { transfer: [frame.units.x.buffer] })).toEqual(expected);
  expect(frame.missiles.target).toHaveLength(0);
});
