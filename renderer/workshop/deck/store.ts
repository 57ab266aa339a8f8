import { create } from 'zustand';
import { sizeErrors } from '../../../core/content/checks/deck/errors';
import { hasDeck, CORRIDOR } from '../../../core/content/deck-plan';
import type { UnitType } from '../../../core/content/definitions/ship';
import type { Brush } from '../../../core/content/edits/deck';
import { changeDeck } from '../../../core/content/edits/deck-text';
import { edit, type Opened } from '../form/opened';

export interface Easel {
  brush: Brush;
  /** The cell under the pointer, or where the arrow keys have gone. */
  cursor?: number;
  /** The cells of a stroke that is not yet written. */
  stroke?: number[];
  /** Why the last stroke was not painted. */
  refusal?: string;
  /** The mark of the post whose line in the list is in use. */
  picked?: string;
  /** From a test run: for each cell, its share of the worst congestion that the legend shows. */
  heat?: readonly number[];
}

export const useEasel = create<Easel>(() => ({ brush: { mark: CORRIDOR } }));

export function unitTypeIn(opened: Opened | undefined): UnitType | undefined {
  const value = opened?.subject.value;
  return value && 'deck' in value ? value : undefined;
}

/** Whether it has a plan, of a size that can be laid out. */
export function isDrawable(type: UnitType): boolean {
  return hasDeck(type) && type.deck.rows.some(({ cells }) => cells) && sizeErrors(type.deck).length === 0;
}

/** Changes the deck, or the user's patch of another mod's, as one step to undo. */
export function editDeck(change: (type: UnitType) => UnitType, label: string): void {
  edit((subject, element) => changeDeck(subject, element, change), label);
}
