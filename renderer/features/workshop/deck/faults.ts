import { deckErrors } from '../../../../core/content/checks/deck/errors';
import type { DeckFault } from '../../../../core/content/checks/deck/fault';
import { deckWarnings } from '../../../../core/content/checks/deck/warnings';
import type { UnitType } from '../../../../core/content/definitions/ship';
import type { Diagnostic } from '../../../../core/xml/diagnostic';

/** The validator's findings on a deck, with their cells. What it lets pass, or was told to ignore, is left out. */
export function faultsOn(type: UnitType, problems: readonly Diagnostic[]): DeckFault[] {
  const reported = new Set(problems.map(({ message }) => message));
  const isReported = ({ message }: DeckFault): boolean => reported.has(message);
  const errors = deckErrors(type).filter(isReported);
  return errors.length > 0 ? errors : deckWarnings(type).filter(isReported);
}
