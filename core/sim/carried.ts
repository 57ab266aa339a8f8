/** The definitions that a battle carries along, so that it needs no mod to be played or resumed. */
import * as z from 'zod';
import { definitionOf } from '../content/catalog';
import { ability, perk } from '../content/definitions/ability';
import { environment } from '../content/definitions/environment';
import { item } from '../content/definitions/item';
import { KINDS, type Definition } from '../content/definitions/kinds';
import { music } from '../content/definitions/music';
import { scenery } from '../content/definitions/scenery';
import { base, ship, station } from '../content/definitions/ship';
import { turret } from '../content/definitions/turret';
import { weapon } from '../content/definitions/weapon';
import type { Space } from '../content/fields/declare';
import { forEachReference, type Reference } from '../content/fields/references';
import { scenario, type Scenario } from '../scenario/elements/scenario';
import { designKeyOf, resolveUnit } from '../scenario/resolve-unit';
import { partsNamed, type ScenarioView } from '../scenario/view';

/** Each kind by key. A kind that is added needs `.default({})`, since older saved battles lack it. */
export const carriedSchema = z.object({
  ships: z.record(z.string(), z.union([ship, station, base])),
  turrets: z.record(z.string(), turret),
  weapons: z.record(z.string(), weapon),
  scenery: z.record(z.string(), scenery),
  abilities: z.record(z.string(), ability),
  perks: z.record(z.string(), perk),
  items: z.record(z.string(), item),
  environments: z.record(z.string(), environment),
  tunes: z.record(z.string(), music),
});

type Carried = z.infer<typeof carriedSchema>;

/** Where each kind of definition goes. A faction's name and colour are copied into the scenario instead, and a fit or a class is in its ship. */
const CARRIED_IN: Record<Space, keyof Carried | undefined> = {
  ship: 'ships',
  turret: 'turrets',
  weapon: 'weapons',
  scenery: 'scenery',
  ability: 'abilities',
  perk: 'perks',
  item: 'items',
  environment: 'environments',
  music: 'tunes',
  faction: undefined,
  fleet: undefined,
  fit: undefined,
  class: undefined,
  upgrade: undefined,
};

/**
 * Fields whose definitions a battle never opens, by element. Ammunition is matched to guns by key alone, and the
 * scenery that an environment scatters has become props before the battle starts.
 */
const NOT_FOLLOWED: Partial<Record<string, string>> = { item: 'ammunition', environment: 'scatter' };

/** Each unit's type, and all that the scenario or those types refer to, however indirectly. */
export function carriedDefinitions(view: ScenarioView, played: Scenario): Carried {
  const { catalog } = view;
  const carried = Object.fromEntries(Object.keys(carriedSchema.shape).map((name) => [name, {}])) as Record<
    keyof Carried,
    Record<string, Definition>
  >;
  const found: Definition[] = [];
  const carry = (name: keyof Carried, key: string, definition: Definition | undefined): void => {
    if (definition && !Object.hasOwn(carried[name], key)) found.push((carried[name][key] = definition));
  };
  const follow = ({ space, key, element, field }: Reference): void => {
    const name = CARRIED_IN[space];
    if (name && NOT_FOLLOWED[element] !== field) carry(name, key, definitionOf(catalog, space, key));
  };

  for (const { value } of partsNamed(view, 'unit'))
    carry('ships', designKeyOf(value), resolveUnit(catalog, value));
  forEachReference(scenario, played, follow);
  // The list grows as it is read.
  for (const definition of found) {
    const kind = KINDS.get(definition.tag);
    if (kind) forEachReference(kind.schema, definition, follow);
  }
  return carried as Carried;
}
