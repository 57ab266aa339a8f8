import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import type { Listed } from './listing';
import type { PickerStore } from './picker-store';

interface CardGridProps {
  hulls: readonly Listed[];
  store: PickerStore;
  children: (hull: Listed, isCurrent: boolean) => ReactNode;
}

const LEAST_CARD_WIDTH = 280;
/** A first guess. Rows are measured as they appear. */
const ROW_HEIGHT = 250;

/** How many cards a key moves on by. */
function stepOf(key: string, columns: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -3 * columns,
    PageDown: 3 * columns,
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}

/** Cards in as many columns as fit, of which only the rows in view are rendered. The arrows move between them. */
export function CardGrid({ hulls, store, children }: CardGridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ place, hadFocus }] = useState(store.getState);
  const [columns, setColumns] = useState(place?.columns ?? 1);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React compiler is not used here.
  const rows = useVirtualizer({
    count: Math.ceil(hulls.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: place?.offset,
    initialMeasurementsCache: place?.rows,
    overscan: 1,
  });
  useLayoutEffect(() => {
    const box = scroller.current as HTMLDivElement;
    const fit = (): void => setColumns(Math.max(1, Math.floor(box.clientWidth / LEAST_CARD_WIDTH)));
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    fit();
    return () => {
      observer.disconnect();
      store.setState({ hadFocus: box.contains(document.activeElement) });
    };
  }, [store]);

  const currentKey = useStore(store, (state) => state.current);
  const current = Math.max(
    0,
    hulls.findIndex(({ stock }) => stock.key === currentKey),
  );
  const items = rows.getVirtualItems();
  const isCurrentShown = items.some(({ index }) => index === Math.floor(current / columns));
  const tabStop = isCurrentShown ? current : (rows.range?.startIndex ?? 0) * columns;

  // A card that a key has moved to may not be rendered until its row has scrolled into view.
  const awaited = useRef(hadFocus ? currentKey : undefined);
  useLayoutEffect(() => {
    const cards = scroller.current?.querySelectorAll<HTMLElement>('[data-hull]') ?? [];
    const card = [...cards].find(({ dataset }) => dataset.hull === awaited.current);
    if (!card) return;
    awaited.current = undefined;
    card.focus({ preventScroll: true });
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepOf(event.key, columns);
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(hulls.length - 1, current + step));
    if (next === current) return;
    awaited.current = hulls[next].stock.key;
    store.setState({ current: awaited.current });
    rows.scrollToIndex(Math.floor(next / columns));
  };
  const onFocus = ({ target }: FocusEvent<HTMLElement>): void => {
    const key = target.closest<HTMLElement>('[data-hull]')?.dataset.hull;
    if (key) store.setState({ current: key });
  };
  const onScroll = (): void =>
    store.setState({
      place: { offset: scroller.current?.scrollTop ?? 0, columns, rows: rows.measurementsCache },
    });

  return (
    <div ref={scroller} className="scroll" onKeyDown={onKeyDown} onFocus={onFocus} onScroll={onScroll}>
      <div className="ship-rows" style={{ height: rows.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <div
            key={index}
            data-index={index}
            ref={rows.measureElement}
            style={{ top: start, gridTemplateColumns: `repeat(${columns}, 1fr)` }}
          >
            {hulls
              .slice(index * columns, (index + 1) * columns)
              .map((hull, i) => children(hull, index * columns + i === tabStop))}
          </div>
        ))}
      </div>
    </div>
  );
}
