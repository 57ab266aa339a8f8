import {
  type DeckPlace,
  type DeckPlan,
  middleOf,
  peopleAboard,
  placeDeck,
  type PlannedPost,
  workingPlanOf,
} from '../../content/deck-plan';
import type { Deck, PostKind } from '../../content/definitions/deck';
import { firingCycleOf } from '../../content/definitions/rate-of-fire';
import type { UnitType } from '../../content/definitions/ship';
import type { Polygon } from '../../math/polygon';
import type { Gun } from '../gun';
import { type Floor, floorOf, timesTo } from './pathfinding';

export interface FittedPost extends PlannedPost {
  kind: PostKind;
  crew: number;
  area: number;
  section: number;
  /** The number of the gun that it works, or -1. */
  gun: number;
  /** Rounds: what one person brings, and what can lie at the gun. Both are 0 when none need be brought. */
  load: number;
  magazine: number;
  /** The seconds that it takes to walk here from each cell, with nobody in the way. It is 0 in its own cells. */
  times: Float64Array;
  /** For a supply: the numbers of the posts that it serves, nearest first. */
  serves: number[];
}

/** A call for people: that a post should have `upTo` of them. */
interface Call {
  post: number;
  upTo: number;
}

/** A hull's deck, in the form that the systems use. */
export interface FittedDeck extends DeckPlan, DeckPlace, Floor {
  declared: Deck;
  posts: FittedPost[];
  people: number;
  /** The section that each cell lies in. */
  sections: Int32Array;
  /** The most important first. */
  calls: Call[];
  /** The cells over which those who have no post are spread at the start. */
  lounge: number[];
}

const PRIORITIES: Record<PostKind, number> = { cockpit: 40, thruster: 30, weapon: 20, supply: 10 };
/** A gunner is of no use while nobody carries, so a supply's first hand comes before the guns. */
const FIRST_CARRIER = 25;
const LOAD_SECONDS = 2;
const MAGAZINE_LOADS = 6;

function callsOf(posts: readonly FittedPost[]): Call[] {
  return posts
    .flatMap(({ kind, crew, declared: { priority } }, post) => [
      ...(kind === 'supply' ? [{ post, upTo: 1, rank: priority ?? FIRST_CARRIER }] : []),
      { post, upTo: crew, rank: priority ?? PRIORITIES[kind] },
    ])
    .sort((a, b) => b.rank - a.rank);
}

function roundsFor({ declared }: PlannedPost, gun: Gun | undefined): Pick<FittedPost, 'load' | 'magazine'> {
  if (!gun || !declared.supplied) return { load: 0, magazine: 0 };
  const load =
    declared.load ??
    Math.ceil((LOAD_SECONDS * gun.barrelFactor * gun.weapon.burst) / firingCycleOf(gun.weapon).cycle);
  const magazine = declared.magazine ?? Math.max(load * MAGAZINE_LOADS, gun.weapon.burst);
  return { load: Math.min(load, magazine), magazine };
}

/** Nothing when the type has no deck. `sectionEnds` is the x at which each section ends toward the tail. */
export function fitDeck(
  type: UnitType,
  outline: Polygon,
  sectionEnds: readonly number[],
  guns: readonly Gun[],
): FittedDeck | undefined {
  const plan = workingPlanOf(type);
  const walkable = [...plan.areas.keys()].filter((cell) => plan.areas[cell] >= 0);
  if (walkable.length === 0) return undefined;
  const placed = { ...plan, ...placeDeck(plan, outline) };
  const floor = floorOf(plan);
  const sections = Int32Array.from(plan.marks, (_, cell) => {
    const { x } = middleOf(placed, cell);
    return Math.min(sectionEnds.length - 1, sectionEnds.filter((end) => x < end).length);
  });
  const posts = plan.posts.map((post): FittedPost => {
    const { kind, crew, mount } = post.declared;
    const gun = kind === 'weapon' ? guns.findIndex(({ id }) => id === mount) : -1;
    const [area, section] = [plan.areas[post.cell], sections[post.cell]];
    const times = timesTo(floor, post.cells);
    return { ...post, kind, crew, area, section, gun, ...roundsFor(post, guns[gun]), times, serves: [] };
  });
  for (const supply of posts.filter(({ kind }) => kind === 'supply'))
    supply.serves = [...posts.keys()]
      .filter((post) => posts[post].load > 0 && posts[post].area === supply.area)
      .sort((a, b) => posts[a].times[supply.cell] - posts[b].times[supply.cell]);
  const inUse = new Set(posts.map(({ area }) => area));
  const corridors = walkable.filter((cell) => !floor.roomy[cell] && inUse.has(plan.areas[cell]));
  return {
    ...placed,
    ...floor,
    declared: type.deck,
    posts,
    people: peopleAboard(type),
    sections,
    calls: callsOf(posts),
    lounge: corridors.length > 0 ? corridors : walkable,
  };
}
