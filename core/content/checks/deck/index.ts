import type { UnitType } from '../../definitions/ship';
import type { Merged } from '../../layers/merged';
import type { DefinitionCheck, Inspection } from '../check';
import { deckErrors } from './errors';
import type { DeckFault } from './fault';
import { deckWarnings } from './warnings';

/** A post may name a mount that a later layer has removed. */
function everHad(root: Merged, mount: string): boolean {
  for (let node = root.under; node; node = node.under)
    if ((node.value as UnitType).mounts.some(({ id }) => id === mount)) return true;
  return false;
}

/** Whether all that a deck's checks rest on could be read. */
function isLegible(type: UnitType, { isSure }: Inspection): boolean {
  const { deck, hull, mounts } = type;
  return (
    isSure(type, 'mounts', 'hull') &&
    isSure(hull, 'crew') &&
    isSure(deck) &&
    mounts.every((mount) => isSure(mount, 'id')) &&
    [...deck.floors, ...deck.posts].every((part) => isSure(part) && part.mark !== '')
  );
}

function deckCheck(pick: (type: UnitType, errors: DeckFault[]) => DeckFault[]): DefinitionCheck {
  return (type, inspection) => {
    if (!('deck' in type) || type.deck.rows.length + type.deck.posts.length === 0) return;
    if (!isLegible(type, inspection)) return;
    const errors = deckErrors(type, (mount) => everHad(inspection.root, mount));
    for (const { part, at, code, message, advice } of pick(type, errors))
      inspection.report(part, at, code, message, advice);
  };
}

/** A deck's rows, marks and mounts make a plan that can be played. */
export const checkDeck = deckCheck((_, errors) => errors);

/** Its posts can be reached, supplied and manned. */
export const checkDeckPosts = deckCheck((type, errors) => (errors.length > 0 ? [] : deckWarnings(type)));
