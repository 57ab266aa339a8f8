import type { Format, Stored } from './stored';

/** Format 1 was written under the first rules, and knew nothing of sides. Its mods, file and command stay unknown. */
function withRulesAndSides(study: Stored): Stored {
  const series = (study.series as { factions: Stored[] }[]).map((each) => ({
    ...each,
    factions: each.factions.map((faction) => ({ ...faction, side: faction.id })),
  }));
  return { ...study, rules: 1, series };
}

/** The versions of a study. Scripts read and reshape its JSON, so it has no checksum. */
export const STUDY: Format = { noun: 'study', versions: [{}, { migrate: withRulesAndSides }] };
