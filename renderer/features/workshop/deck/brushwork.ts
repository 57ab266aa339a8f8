import type { KeyboardEvent } from 'react';
import { placeDeck, planOf } from '../../../../core/content/deck-plan';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { cellsBetween, painted, postFor } from '../../../../core/content/edits/deck';
import { geometryOf } from '../../../../core/content/geometry';
import { clamp, type Point } from '../../../../core/math/vector';
import type { TablePointer } from '../../../canvas/navigation';
import { ARROWS } from '../../../ui/keys';
import { useOpened, type Opened } from '../form/opened';
import { editDeck, isDrawable, unitTypeIn, useEasel } from './store';

function paintable(): UnitType | undefined {
  const { opened } = useOpened.getState();
  const type = unitTypeIn(opened);
  return opened?.isEditable && type && isDrawable(type) ? type : undefined;
}

/** During a stroke, a point off the plan counts as the nearest cell on it. */
function cellAt(type: UnitType, { x, y }: Point): number | undefined {
  const plan = planOf(type.deck);
  const { left, top, cellSize } = placeDeck(plan, geometryOf(type).outline);
  const [column, row] = [Math.floor((x - left) / cellSize), Math.floor((y - top) / cellSize)];
  const [across, down] = [clamp(column, 0, plan.width - 1), clamp(row, 0, plan.height - 1)];
  return useEasel.getState().stroke || (across === column && down === row)
    ? down * plan.width + across
    : undefined;
}

/** What the stroke under way was begun on. */
let begunOn: Opened | undefined;

function begin(type: UnitType): void {
  begunOn = useOpened.getState().opened;
  const { brush, cursor } = useEasel.getState();
  if (cursor === undefined || cursor >= planOf(type.deck).marks.length) return;
  const post = 'kind' in brush && postFor(type, brush.kind, cursor);
  useEasel.setState(typeof post === 'string' ? { refusal: post } : { stroke: [cursor], refusal: undefined });
}

function moveTo(type: UnitType, cell: number | undefined): void {
  const { stroke, cursor } = useEasel.getState();
  if (cell === cursor) return;
  const further =
    stroke && cell !== undefined ? cellsBetween(planOf(type.deck), stroke[stroke.length - 1], cell) : [];
  useEasel.setState({ cursor: cell, stroke: stroke?.concat(further), refusal: undefined });
}

export function finishStroke(): void {
  const { stroke, brush } = useEasel.getState();
  const before = unitTypeIn(begunOn);
  if (!stroke || !begunOn || !before) return;
  useEasel.setState({ stroke: undefined });
  // After an undo or a change on disk that resized the plan, the stroke's numbers would mean other cells.
  const fits = ({ deck }: UnitType): boolean =>
    planOf(deck).width === planOf(before.deck).width && planOf(deck).height === planOf(before.deck).height;
  editDeck(begunOn, (type) => (fits(type) ? painted(type, brush, stroke) : type), 'Paint the deck');
}

export const brushwork = {
  press(hand) {
    const type = paintable();
    if (!type) return;
    moveTo(type, cellAt(type, hand));
    begin(type);
  },
  move(hand) {
    const type = paintable();
    if (type) moveTo(type, hand && cellAt(type, hand));
  },
  release: finishStroke,
  cancel: () => useEasel.setState({ stroke: undefined }),
} satisfies TablePointer;

/** Arrows move the cursor, and paint on the way with Shift. Returns whether the key was used. */
export function paintByKey({ key, shiftKey }: KeyboardEvent): boolean {
  const type = paintable();
  const arrow = ARROWS[key];
  if (!type) return false;
  if (key === 'Escape') brushwork.cancel();
  else if (key === 'Enter') {
    begin(type);
    finishStroke();
  } else if (arrow) {
    const { width, height } = planOf(type.deck);
    const { cursor = (height >> 1) * width + (width >> 1), stroke } = useEasel.getState();
    useEasel.setState({ cursor });
    if (shiftKey && !stroke) begin(type);
    const row = clamp(Math.floor(cursor / width) + arrow[1], 0, height - 1);
    moveTo(type, row * width + clamp((cursor % width) + arrow[0], 0, width - 1));
  } else return false;
  return true;
}
