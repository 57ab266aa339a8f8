import { newElement, withValues } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import type { Deck } from '../definitions/deck';
import type { UnitType } from '../definitions/ship';
import type { Tagged } from '../fields/declare';
import { setDefinitionValues } from './attributes';
import { withoutPost } from './deck';
import {
  childrenIn,
  declarationOf,
  fieldIn,
  isRemoval,
  isSame,
  partAt,
  elementsInSlot,
  type Path,
  type EditedDefinition,
} from './parts';
import { rewriteAt, withChild, withFields, withoutChildren, withOwnList, type WrittenPart } from './rewrite';

export const DECK_PATH: Path = [{ tag: 'deck' }];

/** Rows are matched by their places, and floors and posts by their marks. */
function withList(
  subject: EditedDefinition,
  deck: WrittenPart,
  tag: string,
  next: readonly Tagged[],
): XmlElement {
  const { slot } = declarationOf(deck.schema, tag);
  const before = childrenIn(deck.value, slot);
  if (isSame(before, next)) return deck.element;
  let element = withOwnList(subject, deck, slot);
  const written = elementsInSlot({ ...deck, element }, slot);
  const gone = written.filter(isRemoval);
  const fresh = [...next];
  const changed = new Map<XmlElement, XmlElement>();
  written
    .filter((each) => !isRemoval(each))
    .forEach((own, i) => {
      const value = before[i];
      const at = fresh.findIndex((each) => fieldIn(each, 'mark') === fieldIn(value, 'mark'));
      if (at < 0) gone.push(own);
      else
        changed.set(own, withFields(subject, deck.schema, fresh.splice(at, 1)[0], { value, element: own }));
    });
  element = { ...element, children: element.children.map((each) => changed.get(each) ?? each) };
  const added = fresh.map((each) => withFields(subject, deck.schema, each));
  // With none written, the inherited list would come back.
  if (next.length === 0 && childrenIn(deck.under, slot).length > 0)
    added.push(newElement(tag, { remove: true }));
  for (const child of added) element = withChild({ ...deck, element }, child);
  return withoutChildren(element, gone);
}

function writeDeck(
  subject: EditedDefinition,
  definition: XmlElement,
  { rows, floors, posts }: Deck,
): XmlElement {
  return rewriteAt(subject, definition, DECK_PATH, (part) =>
    Object.entries({ row: rows, floor: floors, post: posts }).reduce(
      (element, [tag, next]) => withList(subject, { ...part, element }, tag, next),
      rows.length > 0 ? withValues(part.element, { remove: undefined }) : part.element,
    ),
  );
}

/** Writes what a change does to a hull's rows, floors, posts and crew, and leaves all else as it is spelt. */
export function changeDeck(
  subject: EditedDefinition,
  definition: XmlElement,
  change: (type: UnitType) => UnitType,
): XmlElement {
  const before = subject.value as UnitType;
  const { deck, hull } = change(before);
  const written = writeDeck(subject, definition, deck);
  return hull.crew === before.hull.crew
    ? written
    : setDefinitionValues(subject, written, [{ tag: 'hull' }], { crew: hull.crew });
}

/** The deck once a mount is gone. Inherited posts stay as they are, so that the mount can be brought back. */
export function deckWithout(subject: EditedDefinition, definition: XmlElement, mount: string): Deck {
  const { deck } = subject.value as UnitType;
  const part = partAt(subject, definition, DECK_PATH);
  const isOwn = elementsInSlot(part, declarationOf(part.schema, 'post').slot).length > 0;
  return deck.posts.filter((post) => isOwn && post.mount === mount).reduce(withoutPost, deck);
}

export function withoutPostOf(subject: EditedDefinition, definition: XmlElement, mount: string): XmlElement {
  return writeDeck(subject, definition, deckWithout(subject, definition, mount));
}
