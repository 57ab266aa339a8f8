import { labelOf, type UnitBody } from '../../../../core/scenario/bodies';
import { INK } from '../../../canvas/colors';
import type { Hand } from '../../../canvas/navigation';
import { LINK_COLORS } from '../table/plans';
import { isUnit, pickableAt, selectElements, selectedUnits } from '../selection';
import { linkBetween, linkUnits, type LinkKind } from '../edits/standing-orders';
import { sceneNow, useEditor } from '../store';
import { captionAt, type Gesture } from './gesture';

const VERBS: Record<LinkKind, string> = { target: 'Attack', guard: 'Guard', base: 'Belong to' };
const MOST_ARROWS = 150;

/** A drag from a unit to another links them. From a selected one, it links all that are selected. */
export function linking(from: UnitBody): Gesture {
  const { key } = from.part.element;
  if (!useEditor.getState().selection.has(key)) selectElements([key]);
  const units = selectedUnits();
  const goalAt = (hand: Hand): UnitBody | undefined => pickableAt(hand).find(isUnit);
  return {
    preview(hand) {
      const goal = goalAt(hand);
      const kind = goal && linkBetween(sceneNow(), from, goal);
      const [to, color] = kind ? [goal, LINK_COLORS[kind]] : [{ ...hand, radius: 0 }, INK.faint];
      return {
        arrows: units.slice(0, MOST_ARROWS).map((unit) => ({ from: unit, to, color })),
        caption: kind && captionAt(hand, `${VERBS[kind]} ${labelOf(goal)}`),
      };
    },
    finish(hand, dragged) {
      const goal = goalAt(hand);
      if (dragged && goal && linkBetween(sceneNow(), from, goal)) linkUnits(units, goal);
    },
  };
}
