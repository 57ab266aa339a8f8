import { innerOf } from '../conditions';
import { rangeOf, type Bounds } from '../conditions/bounds';
import type { Condition } from '../conditions/kind';

type Loose = Condition &
  Bounds &
  Partial<Record<'name' | 'since' | 'objective' | 'mission' | 'state' | 'unit' | 'is', string>> & {
    after?: number;
  };

/** The conditions that ask something of a unit that is still there. */
const NEED_LIFE = ['in-region', 'distance'];

function clash(a: Loose, b: Loose): string | undefined {
  const denied: Loose | undefined = b.tag === 'not' && innerOf(b).length === 1 ? innerOf(b)[0] : undefined;
  if (denied && JSON.stringify(denied) === JSON.stringify(a))
    return `it asks for the same <${a.tag}> both to hold and not to`;
  if (
    a.tag === 'time' &&
    denied?.tag === 'time' &&
    a.since === denied.since &&
    (denied.after ?? 0) <= (a.after ?? 0)
  )
    return `it asks for a time after ${a.after} s and before ${denied.after} s`;
  if (a.tag === 'variable' && b.tag === 'variable' && a.name === b.name && rangeOf(a)[0] > rangeOf(b)[1])
    return `${a.name} cannot be at least ${rangeOf(a)[0]} and at most ${rangeOf(b)[1]}`;
  if (a.tag === b.tag && a.state !== b.state && a.objective === b.objective && a.mission === b.mission)
    return `${a.objective ?? a.mission} cannot be both ${a.state} and ${b.state}`;
  const needsLife = NEED_LIFE.includes(b.tag) || b.is === 'active';
  if (
    (a.tag === 'destroyed' || a.tag === 'defeated') &&
    a.unit !== undefined &&
    a.unit === b.unit &&
    needsLife
  )
    return `${a.unit} cannot be ${a.tag} and still active`;
  return undefined;
}

/** Each pair is compared, so a longer list is searched only this far. */
const MOST_COMPARED = 40;

/** Why some conditions, each of which may hold, cannot do so together. */
export function whyAtOdds(conditions: readonly Condition[]): string | undefined {
  const compared = conditions.slice(0, MOST_COMPARED);
  for (const a of compared) {
    for (const b of compared) {
      const reason = a === b ? undefined : clash(a, b);
      if (reason) return reason;
    }
  }
  return undefined;
}
