import { areEnemies } from '../scenario/factions';
import { MOST_SEED } from '../scenario/elements/scenario';
import type { Setup } from './setup';

/** The same table with other luck. */
export function rematchOf(setup: Setup): Setup {
  return { ...setup, scenario: { ...setup.scenario, seed: (setup.scenario.seed + 1) % (MOST_SEED + 1) } };
}

/**
 * The same battle from the other side: the player takes their largest enemy, or goes back. Objectives and
 * endings stay those of the faction that they were written for. Nothing when there is no such enemy.
 */
export function withSidesSwapped(setup: Setup): Setup | undefined {
  const { scenario, hero } = setup;
  const own = scenario.factions.find(({ player }) => player);
  const size = (id: string): number => scenario.units.filter(({ faction }) => faction === id).length;
  const enemies = scenario.factions.filter(
    (each) => own && areEnemies(own, each, scenario) && size(each.id) > 0,
  );
  const next = hero ?? enemies.sort((a, b) => size(b.id) - size(a.id)).at(0)?.id;
  if (next === undefined) return undefined;
  const taken = scenario.factions.find(({ id }) => id === next);
  // The commander changes sides too, so that the player still fights it.
  const factions = scenario.factions.map((faction) => ({
    ...faction,
    player: faction === taken,
    commander: ((faction === own ? taken : faction === taken ? own : undefined) ?? faction).commander,
  }));
  return { ...setup, hero: hero === undefined ? own?.id : undefined, scenario: { ...scenario, factions } };
}
