import { middleOf, middleOfCell } from '../../../../core/content/deck-plan';
import type { Point } from '../../../../core/math/vector';
import { TICK, TICKS_PER_SECOND } from '../../../../core/sim/clock';
import type { FittedDeck } from '../../../../core/sim/crew/fitted-deck';
import type { Staffing } from '../../../../core/sim/crew/staffing';
import { heartOfPost } from '../../../canvas/deck-art';
import type { BattleView } from './battle-view';
import type { DeckSight, Person } from '../worker/deck-sight';

/** A person as they are drawn, in metres on the hull. */
export interface Figure extends Person {
  /** How far from their true place they are drawn, so that those who share a cell can be told apart. */
  aside: Point;
  /** How fast the drawing moves, in metres a second. */
  pace: Point;
}

export interface SeenDeck {
  tick: number;
  people: Figure[];
  posts: Staffing[];
  /** How many shots each gun had fired at some ticks, the oldest first. */
  counts: { tick: number; fired: Int32Array }[];
}

/** In cells: how far to their right people walk, and how far from the middle of a cell they stand. */
const LANE = 0.2;
const RING = 0.3;
const GOLDEN_ANGLE = 2.4;
const EASING_SECONDS = 0.12;
/** A rate of fire is taken over the last so many seconds, and not given for fewer than the least. */
const RATE_SECONDS = 30;
const LEAST_RATE_SECONDS = 3;

/** Walkers keep to the right. Those who stand at a post spread over its cells, and around the middle of each. */
function asidesOf(deck: FittedDeck, people: readonly Person[]): Point[] {
  const standing = new Map<number, number>();
  return people.map(({ isAlive, cell, direction, post, x, y }, number) => {
    const toward = (angle: number, cells: number, from: Point = { x, y }): Point => ({
      x: from.x - x + Math.cos(angle) * cells * deck.cellSize,
      y: from.y - y + Math.sin(angle) * cells * deck.cellSize,
    });
    if (direction >= 0) return toward(((direction + 1) * Math.PI) / 2, LANE);
    const own = post >= 0 ? deck.posts[post] : undefined;
    // Carriers come and go, so they are not given places in turn.
    if (!isAlive || !own?.cells.includes(cell) || own.kind === 'supply')
      return toward(number * GOLDEN_ANGLE, RING);
    const place = standing.get(post) ?? 0;
    standing.set(post, place + 1);
    const [round, turn] = [Math.floor(place / own.cells.length), place % own.cells.length];
    const middle = middleOf(deck, own.cells[turn]);
    const [spot, glyph] = [middleOfCell(deck, own.cells[turn]), heartOfPost(deck, own)];
    // The first to come stand clear of the glyph.
    return toward(Math.atan2(spot.y - glyph.y, spot.x - glyph.x) + round * GOLDEN_ANGLE, RING, middle);
  });
}

function figuresOf(
  deck: FittedDeck,
  { people }: DeckSight,
  before: SeenDeck | undefined,
  tick: number,
): Figure[] {
  const seconds = (tick - (before?.tick ?? tick)) * TICK;
  const share = 1 - Math.exp(-seconds / EASING_SECONDS);
  return asidesOf(deck, people).map((wanted, number) => {
    const [person, was] = [people[number], before?.people[number]];
    if (!was || seconds === 0) return { aside: wanted, pace: { x: 0, y: 0 }, ...was, ...person };
    const eased = (axis: keyof Point): number => was.aside[axis] + (wanted[axis] - was.aside[axis]) * share;
    const paced = (axis: keyof Point): number =>
      (person[axis] + eased(axis) - was[axis] - was.aside[axis]) / seconds;
    return { ...person, aside: { x: eased('x'), y: eased('y') }, pace: { x: paced('x'), y: paced('y') } };
  });
}

/** The decks that the window has asked to see, by unit, with what it has gathered of each since it began to look. */
export function seeDecks(battleView: BattleView): Map<number, SeenDeck> {
  const { tick, decks, units, mounts } = battleView.frame;
  return new Map(
    decks.map((sight) => {
      const { deck, guns } = battleView.hullOf(sight.unit);
      const before = battleView.decks.get(sight.unit);
      const counts = (before?.counts ?? []).filter((count) => (tick - count.tick) * TICK <= RATE_SECONDS);
      const first = units.firstMount[sight.unit];
      if (tick >= (counts.at(-1)?.tick ?? -Infinity) + TICKS_PER_SECOND)
        counts.push({ tick, fired: mounts.fired.slice(first, first + guns.length) });
      const people = figuresOf(deck as FittedDeck, sight, before, tick);
      return [sight.unit, { tick, people, posts: sight.posts, counts }];
    }),
  );
}

/** Where on the hull a person is drawn, some seconds behind the frame. */
export function spotOfFigure({ x, y, aside, pace }: Figure, lag: number): Point {
  return { x: x + aside.x - pace.x * lag, y: y + aside.y - pace.y * lag };
}

/** Shots a second of late. Nothing until the deck has been watched for long enough to tell. */
export function rateOfFire({ decks, frame }: BattleView, unit: number, gun: number): number | undefined {
  const oldest = decks.get(unit)?.counts.at(0);
  const seconds = (frame.tick - (oldest?.tick ?? frame.tick)) * TICK;
  if (!oldest || seconds < LEAST_RATE_SECONDS) return undefined;
  return (frame.mounts.fired[frame.units.firstMount[unit] + gun] - oldest.fired[gun]) / seconds;
}
