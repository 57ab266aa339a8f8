import { LIMITS } from '../../../limits';
import { peopleAboard, planOf } from '../../deck-plan';
import type { Deck } from '../../definitions/deck';
import type { UnitType } from '../../definitions/ship';
import { adviseOnName, MOST_CHILDREN_SEARCHED } from '../../fields/nearest';
import { cellsMarked, type DeckFault } from './fault';
import { cellErrors, markErrors, raggedRows } from './marks';

function overLimit(part: DeckFault['part'], what: string, limit: number, advice: string): DeckFault {
  return {
    part,
    code: 'over-limit',
    message: `the deck has ${what}, more than the limit of ${limit}`,
    advice,
  };
}

/** A deck that fails here is too large to be laid out at all. */
export function sizeErrors(deck: Deck): DeckFault[] {
  const width = deck.rows.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const height = deck.rows.length;
  if (width * height > LIMITS.deckCells)
    return [overLimit(deck, `${width} by ${height} cells`, LIMITS.deckCells, 'use fewer or shorter rows')];
  if (deck.posts.length > LIMITS.deckPosts)
    return [overLimit(deck, `${deck.posts.length} posts`, LIMITS.deckPosts, 'remove some')];
  return [];
}

function mountErrors({ deck, mounts }: UnitType, wasRemoved: (mount: string) => boolean): DeckFault[] {
  const ids = new Set(mounts.map(({ id }) => id));
  const plan = planOf(deck);
  return deck.posts.flatMap((part): DeckFault | [] => {
    const { mark, kind, mount } = part;
    const fault = (message: string, advice: DeckFault['advice']): DeckFault => ({
      part,
      at: 'mount',
      code: 'post-mount',
      message,
      advice,
      cells: cellsMarked(plan.marks, mark),
    });
    if (kind !== 'weapon')
      return mount
        ? fault(`the ${kind} post ${mark} cannot work a mount`, 'remove mount, or write kind="weapon"')
        : [];
    if (!mount) {
      const suggestion = 'add mount="...", or kind="supply", "thruster" or "cockpit"';
      return fault(`the weapon post ${mark} names no mount`, {
        suggestion,
        remedy: { kind: 'add-attribute', name: 'mount' },
      });
    }
    if (!ids.has(mount) && !wasRemoved(mount)) {
      const advice = adviseOnName(
        mount,
        ids.size > MOST_CHILDREN_SEARCHED ? [] : ids,
        'add it, or remove the post',
      );
      return { ...fault(`the hull has no mount "${mount}"`, advice), code: 'unknown-reference' };
    }
    return [];
  });
}

function crewErrors(type: UnitType): DeckFault[] {
  const { deck, hull } = type;
  const { posts, speeds } = planOf(deck);
  if (deck.rows.length === 0) return [];
  if (!speeds.some((speed) => speed > 0))
    return [
      {
        part: deck,
        code: 'missing',
        message: 'the deck has no cell to stand on',
        advice: 'write . for a corridor in a row, or remove the deck',
      },
    ];
  if (posts.length > LIMITS.deckPosts)
    return [
      overLimit(
        deck,
        `${posts.length} posts`,
        LIMITS.deckPosts,
        'join the patches of a letter, each of which is a post',
      ),
    ];
  const people = peopleAboard(type);
  if (people <= LIMITS.deckPeople) return [];
  const fault = overLimit(deck, `${people} people`, LIMITS.deckPeople, 'let fewer start at its posts');
  return [
    people === hull.crew ? { ...fault, part: hull, at: 'crew', advice: "lower the hull's crew" } : fault,
  ];
}

function firstOf(...stages: (() => DeckFault[])[]): DeckFault[] {
  for (const stage of stages) {
    const faults = stage();
    if (faults.length > 0) return faults;
  }
  return [];
}

/** Why a deck cannot be played. A stage is looked at only when those that it rests on are sound. */
export function deckErrors(
  type: UnitType,
  wasRemoved: (mount: string) => boolean = () => false,
): DeckFault[] {
  const { deck } = type;
  return firstOf(
    () => sizeErrors(deck),
    () => markErrors(deck),
    () => [
      ...firstOf(
        () => cellErrors(deck),
        () => raggedRows(deck),
      ),
      ...mountErrors(type, wasRemoved),
    ],
    () => crewErrors(type),
  );
}
