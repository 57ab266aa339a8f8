import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { clamp } from '../../../../core/math/vector';
import { showContextMenu } from '../table/context-menu';
import { selectAndShow, selectElements } from '../selection';
import { useEditor } from '../store';
import { areMarked, toggleMark } from './marks';
import {
  keysWithin,
  isOnTable,
  keysSelectedBy,
  pathTo,
  outlineLinesOf,
  type OutlineNode,
  type OutlineLine,
} from './nodes';
import { OutlineRow } from './outline-row';

const ROW_PIXELS = 26;
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

type Id = OutlineNode['id'];

interface Place {
  /** The row that the keys act on. */
  cursor?: Id;
  /** The row from which Shift extends. */
  anchor?: Id;
  opened: ReadonlyMap<Id, boolean>;
  /** The selection that the tree has followed, or made. */
  selection?: ReadonlySet<number>;
}

/** One tab stop, with a cursor inside. Only the rows in view are rendered. */
export function OutlineTree({ nodes, unfold }: { nodes: OutlineNode[]; unfold: boolean }): ReactNode {
  const selection = useEditor((state) => state.selection);
  const [place, setPlace] = useState<Place>({ opened: new Map() });
  if (place.selection !== selection) {
    // Hiding or locking takes things out of the selection, which must not move the cursor.
    const { hidden, locked } = useEditor.getState();
    const left = [...(place.selection ?? [])].filter((key) => !hidden.has(key) && !locked.has(key));
    const isRemainder = left.length === selection.size && left.every((key) => selection.has(key));
    const path = (!isRemainder && selection.size > 0 && pathTo(nodes, selection)) || [];
    const cursor = path.pop()?.id ?? place.cursor;
    const closed = path.filter(({ id }) => !place.opened.get(id)).map(({ id }) => [id, true] as const);
    setPlace({
      cursor,
      anchor: cursor,
      selection,
      opened: closed.length > 0 ? new Map([...place.opened, ...closed]) : place.opened,
    });
  }
  const rows = useMemo(() => outlineLinesOf(nodes, place.opened, unfold), [nodes, place.opened, unfold]);
  const indexOf = (id?: Id): number => rows.findIndex(({ node }) => node.id === id);
  const found = indexOf(place.cursor);
  const at = Math.max(0, found);
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- The React compiler is not used here.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 6,
  });
  useEffect(() => {
    if (found >= 0) list.scrollToIndex(found);
  }, [list, found]);

  const fold = ({ node, isOpen }: OutlineLine): void =>
    setPlace({ ...place, cursor: node.id, opened: new Map(place.opened).set(node.id, !isOpen) });

  const pick = (index: number, how: 'only' | 'range' | 'toggle' | 'pass'): void => {
    const { node } = rows[index];
    const keys = keysSelectedBy(node);
    if (how === 'only') selectAndShow(keys);
    else if (how === 'range') {
      const from = indexOf(place.anchor) < 0 ? index : indexOf(place.anchor);
      const range = rows.slice(Math.min(from, index), Math.max(from, index) + 1);
      selectElements(range.flatMap((row) => (row.isOpen ? [] : keysWithin(row.node))));
    } else if (how === 'toggle') {
      const own = new Set(keys);
      selectElements(
        areMarked(selection, keys) ? [...selection].filter((key) => !own.has(key)) : [...selection, ...keys],
      );
    }
    const anchor = how === 'range' ? (place.anchor ?? node.id) : node.id;
    setPlace({ ...place, cursor: node.id, anchor, selection: useEditor.getState().selection });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const hasMod = event.ctrlKey || event.metaKey;
    const row = rows[at];
    const step = STEPS[key] ?? (key === 'ArrowRight' && row.isOpen ? 1 : undefined);
    const mark = hasMod ? undefined : ({ h: 'hidden', l: 'locked' } as const)[key.toLowerCase()];
    if (step) pick(clamp(found + step, 0, rows.length - 1), shiftKey ? 'range' : hasMod ? 'pass' : 'only');
    else if (key === 'ArrowRight' || key === 'ArrowLeft') {
      if (row.isOpen === (key === 'ArrowLeft')) fold(row);
      else if (key === 'ArrowLeft' && row.parent) pick(rows.indexOf(row.parent), 'only');
    } else if (key === ' ' || (key === 'Enter' && !hasMod)) pick(at, key === ' ' ? 'toggle' : 'only');
    else if (mark && isOnTable(row.node)) toggleMark(mark, keysWithin(row.node));
    else return;
    event.preventDefault();
  };

  const openMenu = (event: MouseEvent, index: number): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!areMarked(selection, keysSelectedBy(rows[index].node))) pick(index, 'only');
    showContextMenu({ x: event.clientX, y: event.clientY });
  };

  const shown = list.getVirtualItems();
  return (
    <div
      ref={scroller}
      className="scroll tree"
      role="tree"
      aria-label="Outline"
      aria-multiselectable
      aria-activedescendant={shown.some(({ index }) => index === at) ? `outline-row-${at}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => openMenu(event, at)}
      onMouseDown={(event) => {
        // The focus stays on the tree, since a row may be scrolled out of existence.
        event.preventDefault();
        event.currentTarget.focus();
      }}
    >
      <div role="none" style={{ height: list.getTotalSize() }}>
        {shown.map(({ index, start }) => (
          <OutlineRow
            key={rows[index].node.id}
            id={`outline-row-${index}`}
            className={index === at ? 'cursor' : undefined}
            row={rows[index]}
            style={{ top: start, height: ROW_PIXELS }}
            onFold={() => fold(rows[index])}
            onClick={({ shiftKey, ctrlKey, metaKey }) =>
              pick(index, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : 'only')
            }
            onContextMenu={(event) => openMenu(event, index)}
          />
        ))}
      </div>
    </div>
  );
}
