import { definitionOf, type Catalog } from '../content/catalog';
import type { Faction } from './elements/objects';
import type { Scenario } from './elements/scenario';

/** For factions without a colour of their own. They differ in lightness too, for colour-blind players. */
export const FACTION_COLORS = [
  { id: 'blue', color: '#4da3ff' },
  { id: 'red', color: '#ff7a45' },
  { id: 'gold', color: '#f5e05a' },
  { id: 'teal', color: '#19b592' },
  { id: 'rose', color: '#e58fc5' },
  { id: 'white', color: '#e6ebf2' },
] as const;

export type DressedFaction = Faction & { name: string; color: string };

/** Fills in each faction's name and colour, from its type or else from its id and place in the list. */
export function dressFactions(factions: readonly Faction[], catalog: Catalog): DressedFaction[] {
  return factions.map((faction, index) => {
    const type = definitionOf(catalog, 'faction', faction.type ?? '');
    const spare =
      FACTION_COLORS.find(({ id }) => id === faction.id) ?? FACTION_COLORS[index % FACTION_COLORS.length];
    return {
      ...faction,
      name: faction.name || type?.name || faction.id,
      color: faction.color ?? type?.color ?? spare.color,
    };
  });
}

export function areAllies(a: Faction, b: Faction): boolean {
  return a.id === b.id || (a.team !== undefined && a.team === b.team);
}

/** Whether two factions fight from the start. Sides are hostile unless one is neutral or a relation says otherwise. */
export function areEnemies(
  a: Faction,
  b: Faction,
  { factions, relations }: Pick<Scenario, 'factions' | 'relations'>,
): boolean {
  if (areAllies(a, b)) return false;
  const [ours, theirs] = [a, b].map(
    (side) => new Set(factions.filter((each) => areAllies(each, side)).map(({ id }) => id)),
  );
  const relation = relations.findLast(
    ({ between }) => between.some((id) => ours.has(id)) && between.some((id) => theirs.has(id)),
  );
  return relation ? relation.stance === 'hostile' : !a.neutral && !b.neutral;
}
