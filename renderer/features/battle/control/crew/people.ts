import { middleOf } from '../../../../../core/content/deck-plan';
import { distance, type Point } from '../../../../../core/math/vector';
import type { FittedDeck } from '../../../../../core/sim/crew/fitted-deck';
import type { Hand } from '../../../../canvas/navigation';
import { nearestTo } from '../../../../canvas/nearest';
import { spotOfFigure, type Figure } from '../../../../services/battle/view/decks';
import { PERSON_RADIUS } from '../../../../services/battle/paint/decks';
import { zoomToDeck } from '../../deck/watching';
import { postNames } from '../../../../services/battle/view/deck-wording';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { acknowledge, type Intent } from '../fleet/intents';
import { obeying, selectRows, selected, SHIPS, type Selectable } from '../selecting/selection';
import { useControl } from '../store';
import { give } from '../../../../services/battle/shown';

const REACH_PIXELS = 6;

export function crewedShips(battleView: BattleView): number[] {
  return obeying(battleView, SHIPS, battleView.present).filter((unit) => battleView.hullOf(unit).deck);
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
export function aboardNow(battleView: BattleView): Aboard | undefined {
  const { aboard: unit } = useControl.getState();
  const deck = unit !== undefined && SHIPS.obeys(battleView, unit) && battleView.hullOf(unit).deck;
  if (!deck) return undefined;
  return {
    unit,
    deck,
    first: battleView.frame.units.firstPerson[unit],
    people: battleView.decks.get(unit)?.people ?? [],
  };
}

export function lookAboard(battleView: BattleView): void {
  const aboard = aboardNow(battleView);
  if (aboard) zoomToDeck(battleView, aboard.unit);
}

export function goAboard(battleView: BattleView, unit: number): void {
  useControl.setState({ aboard: unit });
  selectRows(PEOPLE, selected(battleView, PEOPLE));
  zoomToDeck(battleView, unit);
}

function figureOf(battleView: BattleView, row: number): Figure | undefined {
  const aboard = aboardNow(battleView);
  return aboard?.people[row - aboard.first];
}

/** The rows of the living aboard who have a post, or with -1 none. Without a post, all. */
export function peopleAt(battleView: BattleView, post?: number): number[] {
  const { people = [], first = 0 } = aboardNow(battleView) ?? {};
  return people.flatMap((each, number) =>
    each.isAlive && each.post === (post ?? each.post) ? first + number : [],
  );
}

/** The post under the pointer. */
export function postAt(battleView: BattleView, point: Point): number | undefined {
  const aboard = aboardNow(battleView);
  if (!aboard) return undefined;
  const { unit, deck } = aboard;
  const gaps = deck.posts.map(({ cells }) =>
    Math.min(...cells.map((cell) => distance(battleView.pointOn(unit, middleOf(deck, cell)), point))),
  );
  const least = Math.min(...gaps);
  return least < deck.cellSize * 0.75 ? gaps.indexOf(least) : undefined;
}

export const PEOPLE: Selectable = {
  key: 'people',
  obeys: (battleView, row) => figureOf(battleView, row)?.isAlive ?? false,
  on: (battleView, unit) => (unit === aboardNow(battleView)?.unit ? peopleAt(battleView) : []),
  under(battleView, hand) {
    return [
      nearestTo(hand, REACH_PIXELS, peopleAt(battleView), (row) => PEOPLE.circleOf(battleView, row)) ?? [],
    ].flat();
  },
  circleOf(battleView, row) {
    const { unit, deck, people, first } = aboardNow(battleView) as Aboard;
    return {
      ...battleView.pointOn(unit, spotOfFigure(people[row - first], battleView.lag)),
      radius: PERSON_RADIUS * deck.cellSize,
    };
  },
  typeOf: (battleView, row) => figureOf(battleView, row)?.post,
  isLesser: () => false,
  isIdle: (battleView, row) => figureOf(battleView, row)?.post === -1,
  clickHull(battleView, unit) {
    if (unit !== aboardNow(battleView)?.unit && crewedShips(battleView).includes(unit))
      goAboard(battleView, unit);
    else selectRows(PEOPLE, []);
  },
};

/** Those of some people who can walk to a post, the nearest first. */
function ableToMan(battleView: BattleView, rows: readonly number[], post: number): number[] {
  const { unit, deck, people, first } = aboardNow(battleView) as Aboard;
  const secondsOf = (row: number): number => deck.posts[post].times[people[row - first].cell];
  if (battleView.decks.get(unit)?.posts[post].isLost) return [];
  return rows.filter((row) => secondsOf(row) < Infinity).sort((a, b) => secondsOf(a) - secondsOf(b));
}

/** Who would go to a post: the selected, or without any, the nearest who is idle. */
export function handsFor(battleView: BattleView, post: number): number[] {
  const chosen = selected(battleView, PEOPLE);
  return chosen.length > 0
    ? ableToMan(battleView, chosen, post)
    : ableToMan(battleView, peopleAt(battleView, -1), post).slice(0, 1);
}

/** With -1 for the post, they run themselves again. */
export function man(battleView: BattleView, rows: readonly number[], post: number): void {
  const { unit, first } = aboardNow(battleView) as Aboard;
  give({ type: 'man', unit, people: rows.map((row) => row - first), post });
}

/** Those whom the player has sent to a post: of the selected, or without any, of all aboard. */
export function pinnedPeople(battleView: BattleView): number[] {
  const chosen = selected(battleView, PEOPLE);
  return (chosen.length > 0 ? chosen : peopleAt(battleView)).filter(
    (row) => figureOf(battleView, row)?.isPinned,
  );
}

export function manningAt(battleView: BattleView, hand: Hand): Intent | undefined {
  const post = postAt(battleView, hand);
  if (post === undefined) return undefined;
  const name = postNames((aboardNow(battleView) as Aboard).deck)[post];
  const { length } = handsFor(battleView, post);
  return length > 0
    ? { tag: 'move', at: hand, text: `${name}: send ${length}` }
    : { tag: 'release', at: hand, text: `${name}: nobody can go` };
}

export function manByPointer(battleView: BattleView, hand: Hand): void {
  const [post, intent] = [postAt(battleView, hand), manningAt(battleView, hand)];
  if (post === undefined || intent?.tag !== 'move') return;
  man(battleView, handsFor(battleView, post), post);
  acknowledge(intent);
}
