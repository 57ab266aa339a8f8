import { hullOfUnit, type Battle } from '../../../../core/sim/battle';
import type { Point } from '../../../../core/math/vector';
import { placeOfPerson, routeOf } from '../../../../core/sim/crew/sight';
import { staffingOf, type Staffing } from '../../../../core/sim/crew/staffing';

/** One who walks a deck. Their place is in metres on the hull. */
export interface Person extends Point {
  isAlive: boolean;
  /** The cell that they stand in or are leaving, and the direction of their step or -1. */
  cell: number;
  direction: number;
  /** The cells that lie ahead of them. */
  route: number[];
  /** -1 for the idle. */
  post: number;
  /** Whether the player sent them to that post. */
  isPinned: boolean;
  isCarrying: boolean;
  isHeldUp: boolean;
}

/** What the window is told of one deck. The tables of people and routes stay in the worker. */
export interface DeckSight {
  unit: number;
  /** By their numbers aboard. */
  people: Person[];
  posts: Staffing[];
}

/** Of those units that have arrived and have a deck. */
export function sightsOf(battle: Battle, units: readonly number[]): DeckSight[] {
  const { alive, cell, direction, post, pinned, carrying, slowed } = battle.people;
  return units.flatMap((unit) => {
    const deck = unit < battle.units.count && hullOfUnit(battle, unit).deck;
    if (!deck) return [];
    const people = Array.from({ length: deck.people }, (_, number): Person => {
      const row = battle.units.firstPerson[unit] + number;
      return {
        ...placeOfPerson(battle, deck, row),
        isAlive: alive[row] === 1,
        cell: cell[row],
        direction: direction[row],
        route: routeOf(battle, deck, row),
        post: post[row],
        isPinned: pinned[row] === 1,
        isCarrying: carrying[row] > 0,
        isHeldUp: slowed[row] === 1,
      };
    });
    return { unit, people, posts: staffingOf(battle, unit, deck) };
  });
}
