import type { Battle } from '../battle';
import type { FittedDeck, FittedPost } from './fitted-deck';

export type Crewed = Pick<Battle, 'people' | 'units' | 'sections'>;

export interface Staffing {
  /** How many have it as their post, and how many of those are at work. A carrier is at work anywhere. */
  assigned: number;
  present: number;
  /** Whether it has gone with its section. */
  isLost: boolean;
  isManned: boolean;
}

/** The rows in `people` of those aboard who are alive. */
export function livingOn({ people, units }: Crewed, unit: number, deck: FittedDeck): number[] {
  const living: number[] = [];
  for (let i = 0, person = units.firstPerson[unit]; i < deck.people; i++, person++)
    if (people.alive[person]) living.push(person);
  return living;
}

export function isPostLost({ units, sections }: Crewed, unit: number, { section }: FittedPost): boolean {
  return sections.health[units.firstSection[unit] + section] <= 0;
}

export function standsAt({ people }: Crewed, person: number, post: FittedPost): boolean {
  return people.direction[person] < 0 && post.times[people.cell[person]] === 0;
}

/** For each post of a unit. */
export function staffingOf(battle: Crewed, unit: number, deck: FittedDeck): Staffing[] {
  const { post: posts } = battle.people;
  const all = deck.posts.map((post) => ({
    assigned: 0,
    present: 0,
    isLost: isPostLost(battle, unit, post),
    isManned: false,
  }));
  for (const person of livingOn(battle, unit, deck)) {
    if (posts[person] < 0) continue;
    const [post, staffing] = [deck.posts[posts[person]], all[posts[person]]];
    staffing.assigned++;
    if (post.kind === 'supply' || standsAt(battle, person, post)) staffing.present++;
    staffing.isManned = !staffing.isLost && staffing.present >= (post.kind === 'supply' ? 1 : post.crew);
  }
  return all;
}

/** What a deck's people make of their ship. */
export interface Handling {
  /** The share of its thruster posts that are manned. */
  thrust: number;
  hasCockpit: boolean;
  /** The guns that have a post: whether one is manned, and whether there are the people to make it fire. */
  guns: Map<number, { isManned: boolean; isServed: boolean }>;
}

export function handlingOf(battle: Crewed, unit: number, deck: FittedDeck): Handling {
  const posts = staffingOf(battle, unit, deck).map((staffing, i) => ({ ...staffing, post: deck.posts[i] }));
  const ofKind = (kind: FittedPost['kind']): typeof posts => posts.filter(({ post }) => post.kind === kind);
  const share = (kind: FittedPost['kind']): number =>
    ofKind(kind).length === 0
      ? 1
      : ofKind(kind).filter(({ isManned }) => isManned).length / ofKind(kind).length;
  const supplied = new Set(ofKind('supply').flatMap(({ isManned, post }) => (isManned ? post.area : [])));
  const guns: Handling['guns'] = new Map();
  for (const { post, isManned, assigned } of ofKind('weapon')) {
    const isServed = assigned >= post.crew && (post.load === 0 || supplied.has(post.area));
    const other = guns.get(post.gun);
    guns.set(post.gun, { isManned: isManned || !!other?.isManned, isServed: isServed || !!other?.isServed });
  }
  return { thrust: share('thruster'), hasCockpit: share('cockpit') > 0, guns };
}
