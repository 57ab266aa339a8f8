import type { Code } from '../../../codes';
import type { Advice } from '../../../xml/diagnostic';
import type { Tagged } from '../../fields/declare';

/** What is wrong with a deck, where it is written, and where it lies on the plan. */
export interface DeckFault {
  part: Tagged;
  /** An attribute, or the number of a character in a row. */
  at?: string | number;
  code: Code;
  message: string;
  advice: Advice;
  cells?: number[];
}

export function cellsMarked(marks: readonly string[], mark: string): number[] {
  return marks.flatMap((each, cell) => (each === mark ? cell : []));
}
