import { idMaker } from '../scenario/editing/document';
import { rehouse } from '../scenario/editing/requirements';
import { printAsUtf8 } from '../xml/edit';
import * as z from 'zod';
import { idOf, modNamed } from '../content/catalog';
import type { Tagged } from '../content/fields/declare';
import { dressFactions } from '../scenario/factions';
import { scenario } from '../scenario/elements/scenario';
import { terrainOf } from '../scenario/terrain';
import { partsNamed, type ScenarioView } from '../scenario/view';
import { carriedDefinitions, carriedSchema } from './carried';

/** Everything that a battle is played from. It needs no mod: the definitions that it uses are in it, by key. */
export const setupSchema = z.object({
  scenario,
  /** Once sides have been swapped: the faction that the objectives and endings were written for. */
  hero: z.string().optional(),
  ...carriedSchema.shape,
});

export type Setup = z.infer<typeof setupSchema>;

export interface ActiveMod {
  id: string;
  version: string;
}

/** What a battle was started from. */
export interface BattleOrigin {
  setup: Setup;
  mods: ActiveMod[];
  /** The scenario as its author wrote it, so that a saved battle can be edited. It is no part of the hash. */
  xml?: string;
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

  return { scenario: JSON.parse(named) as Setup['scenario'], ...carriedDefinitions(view, whole) };
}

/** The loaded mods, in load order. */
export function activeMods({ catalog }: Pick<ScenarioView, 'catalog'>): ActiveMod[] {
  return catalog.active.map((id) => ({ id, version: modNamed(catalog, id)?.manifest.version ?? '' }));
}

export function originOf(view: ScenarioView, seed?: number): BattleOrigin {
  return {
    setup: setUp(view, seed),
    mods: activeMods(view),
    xml: printAsUtf8(rehouse(view, { catalog: view.catalog })),
  };
}
