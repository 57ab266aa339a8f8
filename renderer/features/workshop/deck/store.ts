import { create } from 'zustand';
import { sizeErrors } from '../../../../core/content/checks/deck/errors';
import { CORRIDOR } from '../../../../core/content/deck-plan';
import type { UnitType } from '../../../../core/content/definitions/ship';
import type { Brush } from '../../../../core/content/edits/deck';
import { changeDeck } from '../../../../core/content/edits/deck-text';
import { editOpened, type Opened } from '../form/opened';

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
  /** Whether the deck is given a test run after each edit. */
  isTesting?: boolean;
  /** From a test run: each cell's place on the legend, from 0 to 1, or -1 where nobody walked. */
  heat?: readonly number[];
}

export const useEasel = create<Easel>(() => ({ brush: { mark: CORRIDOR } }));

export function unitTypeIn(opened: Opened | undefined): UnitType | undefined {
  const value = opened?.subject.value;
  return value && 'deck' in value ? value : undefined;
}

/** Whether it has a plan that can be laid out: not too large, and with a line to each row. */
export function isDrawable({ deck }: UnitType): boolean {
  const lines = deck.rows.map(({ cells }) => cells);
  return lines.some(Boolean) && !lines.some((line) => line.includes('\n')) && sizeErrors(deck).length === 0;
}

/** Changes the deck, or the user's patch of another mod's, as one step to undo. */
export function editDeck(opened: Opened, change: (type: UnitType) => UnitType, label: string): void {
  editOpened(opened, (subject, element) => changeDeck(subject, element, change), label);
}
