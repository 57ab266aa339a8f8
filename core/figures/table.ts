import { capitalised } from '../capitalised';
import type { Catalog, Entry } from '../content/catalog';
import { isUnitType, KINDS } from '../content/definitions/kinds';
import { classNameOf } from '../content/definitions/ship';
import { specOf } from '../content/fields/spec';
import { designName } from '../content/fits/designs';
import type { Cell } from '../csv';
import { resolveEntry } from '../scenario/resolve-unit';
import { groupOf, isTelling, MEASURES, type Measure } from './measures';
import { roleIn } from './ship';

export interface DefinitionRow {
  entry: Entry;
  cells: Cell[];
}

export interface DefinitionRows {
  columns: { label: string; help?: string; isNumber: boolean }[];
  rows: DefinitionRow[];
}

/** A kind without derived figures is compared by the numbers that it is written with. */
function writtenMeasures(space: Entry['space']): Measure[] {
  const kind = KINDS.get(space);
  return [...(kind ? specOf(kind.schema).attributes.values() : [])].flatMap(({ name, key, help, type }) =>
    type.kind === 'number'
      ? {
          label: capitalised(name.replaceAll('-', ' ')),
          unit: type.unit,
          help,
          of: (value) => (value as unknown as Record<string, number | undefined>)[key],
        }
      : [],
  );
}

/** The definitions of one space with their figures, or those of every space without. */
export function definitionTable(catalog: Catalog, space?: Entry['space']): DefinitionRows {
  const listed = catalog.entries
    .filter((entry) => !space || entry.space === space)
    // A fit's figures are those of the ship that it makes.
    .map((entry) => ({ entry, value: space === 'fit' ? resolveEntry(catalog, entry) : entry.value }));
  const hasUse = (measure: Measure): boolean =>
    listed.some(({ value }) => value && isTelling(measure, value, catalog));
  const measures = space
    ? (MEASURES[space === 'fit' ? 'ship' : space]?.filter(hasUse) ?? writtenMeasures(space))
    : [];
  const hasRoles = space === 'ship' || space === 'fit';
  return {
    columns: [
      ...['Name', 'Id', 'Mod', 'Kind', ...(hasRoles ? ['Role'] : [])].map((label) => ({
        label,
        isNumber: false,
      })),
      ...measures.map(({ label, unit, help }) => ({
        label: unit ? `${label} (${unit})` : label,
        help,
        isNumber: true,
      })),
    ],
    rows: listed.map(({ entry, value }) => {
      const { id, mod, abstract } = entry;
      const type = value && isUnitType(value) ? value : undefined;
      const role = hasRoles ? [type && roleIn(catalog, type)] : [];
      const kind = type ? classNameOf(type) : value ? groupOf(value) : abstract ? 'template' : 'has errors';
      const figures = measures.map((measure) => value && measure.of(value, catalog));
      return { entry, cells: [designName(value ?? entry), id, mod, kind, ...role, ...figures] };
    }),
  };
}

const ALPHABET = new Intl.Collator('en', { numeric: true });

/** Empty cells come last either way. */
export function sortedRows(
  rows: readonly DefinitionRow[],
  column: number,
  isDescending: boolean,
): DefinitionRow[] {
  return rows.toSorted(({ cells: { [column]: a } }, { cells: { [column]: b } }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : ALPHABET.compare(`${a}`, `${b}`);
    return isDescending ? -order : order;
  });
}
