import { boxAround, distance, type Box } from '../../../../../core/math/vector';
import { visibleBox } from '../../../../canvas/camera';
import { INK } from '../../../../canvas/colors';
import type { Hand, TablePointer } from '../../../../canvas/navigation';
import type { Pen } from '../../../../canvas/pen';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { unitAt } from './picking';
import { everyOwn, obeying, pick, preferred, selectRows, selected, type Selectable } from './selection';
import { handNow, inBattle, useControl } from '../store';
import { battleCamera, inspectUnit, setFollowing } from '../../../../services/battle/shown';

export const DRAG_PIXELS = 5;

/** The box that is being dragged. Nothing while the press may still be a click. */
function boxTo(hand: Hand): Box | undefined {
  const { corner } = useControl.getState();
  if (!corner || distance(corner, hand) * hand.zoom < DRAG_PIXELS) return undefined;
  return boxAround([corner, hand].map(({ x, y }) => ({ x, y, radius: 0 })));
}

function within(battleView: BattleView, kind: Selectable, { left, top, right, bottom }: Box): number[] {
  return everyOwn(battleView, kind).filter((row) => {
    const { x, y, radius } = kind.circleOf(battleView, row);
    return x + radius >= left && x - radius <= right && y + radius >= top && y - radius <= bottom;
  });
}

/** What letting go of the button would select. */
function caught(battleView: BattleView, kind: Selectable, hand: Hand): number[] {
  const box = boxTo(hand);
  if (!box) return obeying(battleView, kind, kind.under(battleView, hand));
  const rows = within(battleView, kind, box).filter(
    (row) => !hand.alt || (kind.isIdle?.(battleView, row) ?? true),
  );
  return preferred(battleView, kind, rows);
}

function finish(battleView: BattleView, kind: Selectable, hand: Hand): void {
  const rows = caught(battleView, kind, hand);
  const other = unitAt(battleView, hand);
  if (boxTo(hand)) selectRows(kind, hand.shift ? [...selected(battleView, kind), ...rows] : rows);
  else if (rows.length > 0 || other === undefined) pick(battleView, kind, rows, hand.shift);
  else if (kind.clickHull) kind.clickHull(battleView, other);
  // A look at an enemy's card does not cost the selection.
  else inspectUnit(other);
}

export function dropBox(): void {
  useControl.setState({ corner: undefined });
}

/** The left button: a click, a double click or a box selects, and Shift adds. */
export function selecting(kind: Selectable): TablePointer {
  return {
    press(corner) {
      // A camera that drifts would move the ships from under the pointer.
      setFollowing(false);
      useControl.setState({ corner });
    },
    release: inBattle((battleView, hand: Hand) => {
      if (useControl.getState().corner) finish(battleView, kind, hand);
      dropBox();
    }),
    doubleClick: inBattle((battleView, hand: Hand) => {
      const types = new Set(caught(battleView, kind, hand).map((row) => kind.typeOf(battleView, row)));
      const inView = within(battleView, kind, visibleBox(battleCamera.getState()));
      const alike = inView.filter((row) => types.has(kind.typeOf(battleView, row)));
      if (alike.length > 0) selectRows(kind, hand.shift ? [...selected(battleView, kind), ...alike] : alike);
    }),
    cancel: dropBox,
  };
}

/** Rings what is selected, and more faintly what a click or the box would select. */
export function paintSelection(pen: Pen, battleView: BattleView, kind: Selectable, pad: number): void {
  const ring = (row: number, color: string): void => {
    const { x, y, radius } = kind.circleOf(battleView, row);
    pen.ring(x, y, radius, color, { pad, width: 1.5 });
  };
  const hand = handNow();
  for (const row of hand ? caught(battleView, kind, hand) : []) ring(row, `${INK.selection}70`);
  for (const row of selected(battleView, kind)) ring(row, INK.selection);
  const box = hand && boxTo(hand);
  if (box) pen.selectionBox(box);
}
