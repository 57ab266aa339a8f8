import { middleOf } from '../../../../../core/content/deck-plan';
import { distance, type Point } from '../../../../../core/math/vector';
import type { FittedDeck } from '../../../../../core/sim/crew/fitted-deck';
import type { Hand } from '../../../../canvas/navigation';
import { nearestTo } from '../../../../canvas/nearest';
import { spotOf, type Figure } from '../../deck/decks';
import { PERSON_RADIUS } from '../../deck/painting';
import { zoomToDeck } from '../../deck/watching';
import { postNames } from '../../deck/wording';
import { give } from '../../playback';
import type { Showing } from '../../battle-view';
import { acknowledge, type Intent } from '../fleet/intents';
import { obeying, select, selected, SHIPS, type Selectable } from '../selecting/selection';
import { useControl } from '../store';

const REACH_PIXELS = 6;

export function crewedShips(showing: Showing): number[] {
  return obeying(showing, SHIPS, showing.present).filter((unit) => showing.hullOf(unit).deck);
}

/** The ship whose people the player directs. */
export interface Aboard {
  unit: number;
  deck: FittedDeck;
  /** The row of its first person. */
  first: number;
  people: readonly Figure[];
}

/** Nothing once that ship is lost. */
export function aboardNow(showing: Showing): Aboard | undefined {
  const { aboard: unit } = useControl.getState();
  const deck = unit !== undefined && SHIPS.obeys(showing, unit) && showing.hullOf(unit).deck;
  if (!deck) return undefined;
  return {
    unit,
    deck,
    first: showing.frame.units.firstPerson[unit],
    people: showing.decks.get(unit)?.people ?? [],
  };
}

export function lookAboard(showing: Showing): void {
  const aboard = aboardNow(showing);
  if (aboard) zoomToDeck(showing, aboard.unit);
}

export function goAboard(showing: Showing, unit: number): void {
  useControl.setState({ aboard: unit });
  select(PEOPLE, selected(showing, PEOPLE));
  zoomToDeck(showing, unit);
}

function figureOf(showing: Showing, row: number): Figure | undefined {
  const aboard = aboardNow(showing);
  return aboard?.people[row - aboard.first];
}

/** The rows of the living aboard who have a post, or with -1 none. Without a post, all. */
export function peopleAt(showing: Showing, post?: number): number[] {
  const { people = [], first = 0 } = aboardNow(showing) ?? {};
  return people.flatMap((each, number) =>
    each.isAlive && each.post === (post ?? each.post) ? first + number : [],
  );
}

/** The post under the pointer. */
export function postAt(showing: Showing, point: Point): number | undefined {
  const aboard = aboardNow(showing);
  if (!aboard) return undefined;
  const { unit, deck } = aboard;
  const gaps = deck.posts.map(({ cells }) =>
    Math.min(...cells.map((cell) => distance(showing.pointOn(unit, middleOf(deck, cell)), point))),
  );
  const least = Math.min(...gaps);
  return least < deck.cellSize * 0.75 ? gaps.indexOf(least) : undefined;
}

export const PEOPLE: Selectable = {
  key: 'people',
  obeys: (showing, row) => figureOf(showing, row)?.isAlive ?? false,
  on: (showing, unit) => (unit === aboardNow(showing)?.unit ? peopleAt(showing) : []),
  under(showing, hand) {
    return [
      nearestTo(hand, REACH_PIXELS, peopleAt(showing), (row) => PEOPLE.circleOf(showing, row)) ?? [],
    ].flat();
  },
  circleOf(showing, row) {
    const { unit, deck, people, first } = aboardNow(showing) as Aboard;
    return {
      ...showing.pointOn(unit, spotOf(people[row - first], showing.lag)),
      radius: PERSON_RADIUS * deck.cellSize,
    };
  },
  typeOf: (showing, row) => figureOf(showing, row)?.post,
  isLesser: () => false,
  isIdle: (showing, row) => figureOf(showing, row)?.post === -1,
  clickHull(showing, unit) {
    if (unit !== aboardNow(showing)?.unit && crewedShips(showing).includes(unit)) goAboard(showing, unit);
    else select(PEOPLE, []);
  },
};

/** Those of some people who can walk to a post, the nearest first. */
function ableToMan(showing: Showing, rows: readonly number[], post: number): number[] {
  const { unit, deck, people, first } = aboardNow(showing) as Aboard;
  const secondsOf = (row: number): number => deck.posts[post].times[people[row - first].cell];
  if (showing.decks.get(unit)?.posts[post].isLost) return [];
  return rows.filter((row) => secondsOf(row) < Infinity).sort((a, b) => secondsOf(a) - secondsOf(b));
}

/** Who would go to a post: the selected, or without any, the nearest who is idle. */
export function handsFor(showing: Showing, post: number): number[] {
  const chosen = selected(showing, PEOPLE);
  return chosen.length > 0
    ? ableToMan(showing, chosen, post)
    : ableToMan(showing, peopleAt(showing, -1), post).slice(0, 1);
}

/** With -1 for the post, they run themselves again. */
export function man(showing: Showing, rows: readonly number[], post: number): void {
  const { unit, first } = aboardNow(showing) as Aboard;
  give({ type: 'man', unit, people: rows.map((row) => row - first), post });
}

/** Those whom the player has sent to a post: of the selected, or without any, of all aboard. */
export function pinnedPeople(showing: Showing): number[] {
  const chosen = selected(showing, PEOPLE);
  return (chosen.length > 0 ? chosen : peopleAt(showing)).filter((row) => figureOf(showing, row)?.isPinned);
}

export function manningAt(showing: Showing, hand: Hand): Intent | undefined {
  const post = postAt(showing, hand);
  if (post === undefined) return undefined;
  const name = postNames((aboardNow(showing) as Aboard).deck)[post];
  const { length } = handsFor(showing, post);
  return length > 0
    ? { tag: 'move', at: hand, text: `${name}: send ${length}` }
    : { tag: 'release', at: hand, text: `${name}: nobody can go` };
}

export function manByPointer(showing: Showing, hand: Hand): void {
  const [post, intent] = [postAt(showing, hand), manningAt(showing, hand)];
  if (post === undefined || intent?.tag !== 'move') return;
  man(showing, handsFor(showing, post), post);
  acknowledge(intent);
}
