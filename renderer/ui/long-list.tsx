import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  /** A first guess. Rows are measured as they appear. */
  rowHeight: number;
  /** The index of a row to keep in view. */
  current?: number;
  children: (item: Item) => ReactNode;
}

/** A list that renders only the rows in view. */
export function LongList<Item>({
  label,
  items,
  rowHeight,
  current = -1,
  children,
}: LongListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React compiler is not used here.
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 16,
  });
  useEffect(() => {
    if (current >= 0) rows.scrollToIndex(current);
  }, [rows, current]);
  return (
    <div ref={scroller} className="scroll">
      <ul aria-label={label} className="long-list" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li key={index} data-index={index} ref={rows.measureElement} style={{ top: start }}>
            {children(items[index])}
          </li>
        ))}
      </ul>
    </div>
  );
}
