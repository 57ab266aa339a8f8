import { item } from '../content/definitions/item';
import { idMaker } from '../scenario/editing/document';
import { rehouse } from '../scenario/editing/requirements';
import { printAsUtf8 } from '../xml/edit';
import { specOf } from '../content/fields/spec';
import * as z from 'zod';
import { definitionOf, idOf, modNamed, type Catalog } from '../content/catalog';
import type { DefinitionIn } from '../content/definitions/kinds';
import { ability, perk } from '../content/definitions/ability';
import { environment } from '../content/definitions/environment';
import { music } from '../content/definitions/music';
import { scenery } from '../content/definitions/scenery';
import { base, ship, station } from '../content/definitions/ship';
import { turret } from '../content/definitions/turret';
import { weapon } from '../content/definitions/weapon';
import type { Space, Tagged } from '../content/fields/declare';
import { dressFactions } from '../scenario/factions';
import { scenario } from '../scenario/elements/scenario';
import { terrainOf } from '../scenario/terrain';
import { partsNamed, type ScenarioView } from '../scenario/view';

/** Everything that a battle is played from. It needs no mod: the definitions that it uses are in it, by key. */
export const setupSchema = z.object({
  scenario,
  /** Once sides have been swapped: the faction that the objectives and endings were written for. */
  hero: z.string().optional(),
  ships: z.record(z.string(), z.union([ship, station, base])),
  turrets: z.record(z.string(), turret),
  weapons: z.record(z.string(), weapon),
  scenery: z.record(z.string(), scenery),
  abilities: z.record(z.string(), ability),
  perks: z.record(z.string(), perk),
  items: z.record(z.string(), item),
  /** Those of the table, the regions and the triggers. */
  environments: z.record(z.string(), environment),
  tunes: z.record(z.string(), music),
});

export type Setup = z.infer<typeof setupSchema>;

export interface ActiveMod {
  id: string;
  version: string;
}

/** What a battle was started from. */
export interface Origin {
  setup: Setup;
  mods: ActiveMod[];
  /** The scenario as its author wrote it, so that a saved battle can be edited. It is no part of the hash. */
  xml?: string;
}

function pick<S extends Space>(
  catalog: Catalog,
  space: S,
  keys: (string | undefined)[],
): Record<string, DefinitionIn[S]> {
  const picked: Record<string, DefinitionIn[S]> = {};
  for (const key of new Set(keys)) {
    const definition = key && definitionOf(catalog, space, key);
    if (definition) picked[key] = definition;
  }
  return picked;
}

/** The definitions of one kind that the parts of a scenario name. */
function keysUsed({ parts }: ScenarioView, wanted: Space): string[] {
  return parts.flatMap(({ schema, value }) =>
    specOf(schema).references.flatMap(({ key, space }) =>
      space === wanted ? ((value as unknown as Record<string, string | undefined>)[key] ?? []) : [],
    ),
  );
}

/** Ids for the things that have none, such as `jackal-2` and `trigger-1`. */
function missingIds(view: ScenarioView): Map<Tagged, string> {
  const ids = new Map<Tagged, string>();
  for (const tag of ['unit', 'spawn', 'trigger', 'objective'] as const) {
    const values = partsNamed(view, tag).map(({ value }) => value);
    const nextId = idMaker(new Set(values.flatMap(({ id }) => id ?? [])));
    for (const value of values.filter(({ id }) => !id))
      ids.set(value, nextId(value.tag === 'unit' ? idOf(value.type) : tag));
  }
  return ids;
}

/** Gathers what a battle needs from a scenario that has passed its checks. */
export function setUp(view: ScenarioView, seed = view.scenario.seed): Setup {
  const { catalog } = view;
  const ids = missingIds(view);
  const whole = {
    ...view.scenario,
    seed,
    requires: [],
    props: [...view.scenario.props, ...terrainOf(view, seed).map(({ prop }) => prop)],
    factions: dressFactions(view.scenario.factions, catalog),
  };
  const named = JSON.stringify(whole, (_, value: Tagged) =>
    ids.has(value) ? { ...value, id: ids.get(value) } : value,
  );

  const types = new Set(partsNamed(view, 'unit').map(({ value }) => value.type));
  for (const key of types)
    for (const { ship } of definitionOf(catalog, 'ship', key)?.hangars ?? []) types.add(ship);
  const ships = pick(catalog, 'ship', [...types]);
  const abilities = pick(
    catalog,
    'ability',
    Object.values(ships).flatMap((type) => type.abilities),
  );
  const effects = Object.values(abilities).flatMap((each) => each.effects);
  const mounts = Object.values(ships).flatMap((type) => type.mounts);
  const turrets = pick(
    catalog,
    'turret',
    mounts.map((mount) => mount.turret),
  );
  return {
    scenario: JSON.parse(named) as Setup['scenario'],
    ships,
    turrets,
    abilities,
    perks: pick(
      catalog,
      'perk',
      effects.map((effect) => ('perk' in effect ? effect.perk : undefined)),
    ),
    items: pick(catalog, 'item', keysUsed(view, 'item')),
    environments: pick(catalog, 'environment', [view.scenario.environment, ...keysUsed(view, 'environment')]),
    tunes: pick(catalog, 'music', [view.scenario.music, ...keysUsed(view, 'music')]),
    weapons: pick(
      catalog,
      'weapon',
      [...mounts, ...Object.values(turrets)].map((holder) => holder.weapon),
    ),
    scenery: pick(
      catalog,
      'scenery',
      whole.props.map((prop) => prop.type),
    ),
  };
}

/** The loaded mods, in load order. */
export function activeMods({ catalog }: Pick<ScenarioView, 'catalog'>): ActiveMod[] {
  return catalog.active.map((id) => ({ id, version: modNamed(catalog, id)?.manifest.version ?? '' }));
}

export function originOf(view: ScenarioView, seed?: number): Origin {
  return {
    setup: setUp(view, seed),
    mods: activeMods(view),
    xml: printAsUtf8(rehouse(view, { catalog: view.catalog })),
  };
}
