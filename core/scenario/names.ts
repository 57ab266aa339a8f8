import { capitalised } from '../capitalised';
import type { LinkTarget, Space, Tagged } from '../content/fields/declare';

/** What sentences call the thing with some id. */
export type Names = (kind: LinkTarget | Space, id: string) => string;

/** `north-gate` and `core:north-gate` become "North gate". A variable keeps its spelling. */
export const plainNames: Names = (kind, id) => {
  if (kind === 'variable') return id || '?';
  return capitalised(id.replace(/^.*:/, '').replaceAll('-', ' ')) || '?';
};

interface Named {
  tag: string;
  id?: string;
  name?: string;
}

const NAMED = new Set(['faction', 'unit', 'trigger', 'mission']);

/** The things in a scenario go by their `name`, and else by their id. */
export function namesOf({
  factions,
  units,
  logic,
}: Record<'factions' | 'units' | 'logic', readonly Tagged[]>): Names {
  let known: Map<string, string> | undefined;
  const gather = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const { tag, id, name } = value as Named;
    if (id && name && NAMED.has(tag)) known?.set(`${tag} ${id}`, name);
    if (tag !== 'unit') Object.values(value).forEach(gather);
  };
  return (kind, id) => {
    if (!known) {
      known = new Map();
      gather([factions, units, logic]);
    }
    return known.get(`${kind} ${id}`) ?? plainNames(kind, id);
  };
}
