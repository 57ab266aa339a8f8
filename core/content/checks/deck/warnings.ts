import { peopleAboard, workingPlanOf, type DeckPlan, type PlannedPost } from '../../deck-plan';
import type { UnitType } from '../../definitions/ship';
import type { DeckFault } from './fault';

function listed(posts: readonly PlannedPost[]): string {
  const marks = [...new Set(posts.map(({ declared }) => declared.mark))];
  return `${marks.length > 1 ? 'posts' : 'post'} ${marks.join(', ')}`;
}

function about(posts: readonly PlannedPost[]): Pick<DeckFault, 'part' | 'at' | 'cells'> {
  return { part: posts[0].declared, at: 'mark', cells: posts.flatMap(({ cells }) => cells) };
}

function unplaced({ deck }: UnitType, plan: DeckPlan): DeckFault[] {
  const code = 'unplaced-post';
  if (deck.rows.length === 0 && deck.posts.length > 0)
    return [
      {
        part: deck,
        code,
        message: 'the deck has posts but no rows',
        advice: 'add <row>s with their letters',
      },
    ];
  const placed = new Set(plan.marks);
  return deck.posts
    .filter(({ mark }) => !placed.has(mark))
    .map((part) => ({
      part,
      at: 'mark',
      code,
      message: `no row has the letter ${part.mark}`,
      advice: 'write it in a row, or remove the post',
    }));
}

/** One warning for each walled-off part. The deck proper is the part with the most posts, then the most cells. */
function unreachable({ posts, areas, width }: DeckPlan): DeckFault[] {
  const parts = [...new Set(posts.map(({ cell }) => areas[cell]))].map((area) => ({
    inside: posts.filter(({ cell }) => areas[cell] === area),
    size: areas.filter((each) => each === area).length,
  }));
  parts.sort((a, b) => b.inside.length - a.inside.length || b.size - a.size);
  return parts.slice(1).map(({ inside }) => {
    const [{ cell }] = inside;
    const place = `row ${Math.floor(cell / width) + 1}, cell ${(cell % width) + 1}`;
    return {
      ...about(inside),
      code: 'unreachable-post',
      message: `nobody can walk to the ${listed(inside)} (${place}) from the rest of the deck`,
      advice: 'join them with corridor cells that touch side by side',
    };
  });
}

function staffing(type: UnitType, { posts }: DeckPlan): DeckFault[] {
  const needs = (some: readonly PlannedPost[]): number =>
    some.reduce((sum, { declared }) => sum + declared.crew, 0);
  const supplies = posts.filter(({ declared }) => declared.kind === 'supply');

  const guns = posts.filter(({ declared }) => declared.kind === 'weapon' && declared.supplied);
  const [aboard, needed] = [peopleAboard(type), needs(posts)];
  const faults: DeckFault[] = [];
  if (guns.length > 0 && !type.deck.posts.some(({ kind }) => kind === 'supply'))
    faults.push({
      ...about(guns),
      code: 'no-supply',
      message: `no supply post brings ammunition to the weapon ${listed(guns)}`,
      advice: 'add a post with kind="supply", or write supplied="false"',
    });
  if (aboard >= needed) return faults;
  const advice = `write crew="${needed}" on the hull, or let more start at the posts`;
  const nobodyCarries = aboard <= needed - needs(supplies) && supplies.every(({ start }) => start === 0);
  const short = posts.filter(({ start, declared }) => start < declared.crew);
  const shortage = `the posts need ${needed} people, and the hull has ${aboard}`;
  return faults.concat(
    guns.length > 0 && supplies.length > 0 && nobodyCarries
      ? {
          ...about(supplies),
          at: 'start',
          code: 'no-supply',
          message: `nobody is spare to carry ammunition from the supply ${listed(supplies)}: ${shortage}`,
          advice,
        }
      : { ...about(short), at: 'start', code: 'short-handed', message: shortage, advice },
  );
}

/** What will not work as its author meant, on a deck that has no errors. */
export function deckWarnings(type: UnitType): DeckFault[] {
  const plan = workingPlanOf(type);
  return [...unplaced(type, plan), ...unreachable(plan), ...staffing(type, plan)];
}
