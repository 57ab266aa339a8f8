import type { CommanderLevel } from '../../scenario/elements/objects';
import type { Setup } from '../setup';

/** The same battle with other commanders, given by the ids of their factions. Other factions keep their own. */
export function withCommanders(setup: Setup, levels: Readonly<Record<string, CommanderLevel>>): Setup {
  const factions = setup.scenario.factions.map((faction) =>
    Object.hasOwn(levels, faction.id) ? { ...faction, commander: levels[faction.id] } : faction,
  );
  return { ...setup, scenario: { ...setup.scenario, factions } };
}
