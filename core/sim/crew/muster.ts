import { type Battle, hullOfUnit } from '../battle';
import type { CommandOf } from '../commands';
import { recomputeStats } from '../damage/recompute-stats';
import { reassign } from './errands';
import type { FittedDeck, FittedPost } from './fitted-deck';
import { isPostLost, livingOn, standsAt } from './staffing';

function isWorthManning(battle: Battle, unit: number, post: FittedPost): boolean {
  const { working, ammo } = battle.mounts;
  const mount = battle.units.firstMount[unit] + post.gun;
  return !isPostLost(battle, unit, post) && (post.gun < 0 || (working[mount] === 1 && ammo[mount] !== 0));
}

/** How many of those who run themselves each post gets. One that cannot be filled gets nobody, as it would not work. */
function quotasOf(battle: Battle, unit: number, deck: FittedDeck, living: readonly number[]): number[] {
  const { pinned, post: posts, cell } = battle.people;
  const quotas = deck.posts.map(() => 0);
  const sent = deck.posts.map(() => 0);
  const free = new Map<number, number>();
  for (const person of living) {
    const area = deck.areas[cell[person]];
    if (pinned[person]) sent[posts[person]]++;
    else free.set(area, (free.get(area) ?? 0) + 1);
  }
  for (const { post: number, upTo } of deck.calls) {
    const post = deck.posts[number];
    const [wanted, left] = [upTo - sent[number] - quotas[number], free.get(post.area) ?? 0];
    if (wanted <= 0 || (wanted > left && post.kind !== 'supply') || !isWorthManning(battle, unit, post))
      continue;
    quotas[number] += Math.min(wanted, left);
    free.set(post.area, left - Math.min(wanted, left));
  }
  return quotas;
}

/** Shares the living out over the most important posts. Whoever can stay does, and a vacancy goes to the nearest. */
export function muster(battle: Battle, unit: number, deck: FittedDeck): void {
  const { pinned, post: posts, cell } = battle.people;
  const living = livingOn(battle, unit, deck);
  for (const person of living)
    if (pinned[person] && isPostLost(battle, unit, deck.posts[posts[person]])) pinned[person] = 0;
  const vacancies = quotasOf(battle, unit, deck, living);
  const loose = new Set<number>();
  for (const person of living.filter((each) => !pinned[each])) {
    if (posts[person] >= 0 && vacancies[posts[person]] > 0) vacancies[posts[person]]--;
    else loose.add(person);
  }
  for (const { post } of deck.calls) {
    if (vacancies[post] === 0) continue;
    const { times, area } = deck.posts[post];
    const nearest = [...loose]
      .filter((person) => deck.areas[cell[person]] === area)
      .sort((a, b) => times[cell[a]] - times[cell[b]]);
    for (const person of nearest.slice(0, vacancies[post])) {
      loose.delete(person);
      reassign(battle, unit, deck, person, post);
    }
    vacancies[post] = 0;
  }
  // Nobody leaves a post to be idle while those whom the player has sent to it are still on their way.
  const awaiting = new Set(
    living
      .filter((each) => pinned[each] && !standsAt(battle, each, deck.posts[posts[each]]))
      .map((each) => posts[each]),
  );
  for (const person of loose)
    if (!awaiting.has(posts[person]) || deck.posts[posts[person]].kind === 'supply')
      reassign(battle, unit, deck, person, -1);
  recomputeStats(battle, unit);
  battle.units.mustering[unit] = 0;
}

/** The player sends people to a post, where they stay, or lets them run themselves again. */
export function sendToPost(battle: Battle, { unit, people: chosen, post }: CommandOf<'man'>): void {
  const { people, units } = battle;
  const { deck } = hullOfUnit(battle, unit);
  if (!deck || post >= deck.posts.length) return;
  for (const number of chosen) {
    const person = units.firstPerson[unit] + number;
    if (number < 0 || number >= deck.people || !people.alive[person]) continue;
    if (post >= 0 && deck.posts[post].area !== deck.areas[people.cell[person]]) continue;
    people.pinned[person] = Number(post >= 0);
    if (post >= 0) reassign(battle, unit, deck, person, post);
  }
  muster(battle, unit, deck);
}
