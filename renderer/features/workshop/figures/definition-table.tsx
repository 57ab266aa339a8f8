import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp, Download } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import type { Entry } from '../../../../core/content/catalog';
import { KINDS, spaceName } from '../../../../core/content/definitions/kinds';
import { counted } from '../../../../core/counted';
import { csvOf } from '../../../../core/csv';
import { definitionTable, sortedRows } from '../../../../core/figures/table';
import { attempt } from '../../../ui/notices';
import { download } from '../../../services/files/download';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import { openDefinition } from '../definitions/editing';
import { useWorkshop } from '../store';
import './figures.css';
import { formatFigure } from './format-figure';

const SPACES = [...new Set([...KINDS.values()].map(({ space }) => space))];
const ROW_PIXELS = 28;

/** Every definition with its figures. Only the rows in view are rendered. */
export function FiguresTable(): ReactNode {
  const catalog = useWorkshop((state) => state.catalog);
  const [space, setSpace] = useState<Entry['space'] | undefined>('ship');
  const [search, setSearch] = useState('');
  const [{ column, isDescending }, setOrder] = useState({ column: 0, isDescending: false });
  const { columns, rows } = useMemo(() => definitionTable(catalog, space), [catalog, space]);
  const sorted = useMemo(
    () =>
      sortedRows(rows, column, isDescending).map((row) => ({
        ...row,
        words: searchable(row.cells.filter((cell) => typeof cell === 'string').join(' ')),
      })),
    [rows, column, isDescending],
  );
  const shown = useMemo(() => {
    const matches = matcher(search);
    return sorted.filter(({ words }) => matches(words));
  }, [sorted, search]);
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React compiler is not used here.
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 12,
  });
  const items = list.getVirtualItems();
  const save = (): void =>
    void download(
      `${space ?? 'definition'}s.csv`,
      csvOf([columns.map(({ label }) => label), ...shown.map(({ cells }) => cells)]),
    );
  return (
    <section className="definition-table" aria-label="Table of definitions">
      <header>
        <select
          aria-label="Kind"
          value={space ?? ''}
          onChange={({ target }) => {
            setSpace(SPACES.find((each) => each === target.value));
            setOrder({ column: 0, isDescending: false });
          }}
        >
          <option value="">Every kind</option>
          {SPACES.map((each) => (
            <option key={each} value={each}>
              {capitalised(spaceName(each))}
            </option>
          ))}
        </select>
        <SearchField
          label="Search the table"

          value={search}
          onChange={setSearch}
        />
        <span className="faint" role="status">
          {counted(shown.length, 'definition')}
        </span>
        <button className="end" onClick={save}>
          <Download /> Save as CSV
        </button>
      </header>
      <div ref={scroller} className="scroll">
        <table aria-rowcount={shown.length + 1} style={{ minWidth: columns.length * 78 }}>
          <thead>
            <tr>
              {columns.map(({ label, help, isNumber }, i) => (
                <th
                  key={label}
                  className={isNumber ? 'number' : ''}
                  aria-sort={i !== column ? undefined : isDescending ? 'descending' : 'ascending'}
                >
                  <button
                    className="quiet"
                    title={help}
                    onClick={() =>
                      setOrder({ column: i, isDescending: i === column ? !isDescending : isNumber })
                    }
                  >
                    {label}
                    {i === column && (isDescending ? <ArrowDown /> : <ArrowUp />)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr aria-hidden style={{ height: items.at(0)?.start }} />
            {items.map(({ index }) => {
              const {
                entry,
                cells: [name, ...cells],
              } = shown[index];
              return (
                <tr key={index} aria-rowindex={index + 2} style={{ height: ROW_PIXELS }}>
                  <th scope="row">
                    <button
                      className="quiet"
                      title={`Open ${entry.key}`}
                      onClick={() => attempt(() => openDefinition(entry))}
                    >
                      {name}
                    </button>
                  </th>
                  {cells.map((cell, i) =>
                    typeof cell === 'string' ? (
                      <td key={i} title={cell}>
                        {cell}
                      </td>
                    ) : (
                      <td key={i} className="number">
                        {formatFigure(cell)}
                      </td>
                    ),
                  )}
                </tr>
              );
            })}
            <tr aria-hidden style={{ height: list.getTotalSize() - (items.at(-1)?.end ?? 0) }} />
          </tbody>
        </table>
      </div>
    </section>
  );
}
