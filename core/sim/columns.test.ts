import { expect, it } from 'vitest';
import { COLUMNS } from './columns';

const folders = import.meta.glob('./*/**/columns.ts', { eager: true });
const declared = Object.values(folders)
  .flatMap(Object.values)
  .flatMap(Object.entries)
  .flatMap(([table, columns]) => Object.keys(columns).map((column) => `${table}.${column}`));

it('each column has one owner, and every owner is joined in', () => {
  const identity = ['hull', 'faction', 'firstFaction', 'location', 'arrivedAt'].map(
    (name) => `units.${name}`,
  );
  const joined = Object.entries(COLUMNS).flatMap(([table, columns]) =>
    Object.keys(columns).map((column) => `${table}.${column}`),
  );
  expect([...identity, ...declared].sort()).toEqual(joined.sort());
});
