import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  /** A first guess. Rows are measured as they appear. */
  rowHeight: number;
  children: (item: Item) => ReactNode;
}

/** A list that renders only the rows in view. */
export function LongList<Item>({ label, items, rowHeight, children }: LongListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React compiler is not used here.
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 16,
  });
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
