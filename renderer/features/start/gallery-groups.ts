import { SCENARIO_DIFFICULTIES } from '../../../core/scenario/elements/scenario';
import type { ScenarioCard } from '../../../host/mods/scenario-cards';

function rankOf({ difficulty }: ScenarioCard): number {
  return difficulty ? SCENARIO_DIFFICULTIES.indexOf(difficulty) : SCENARIO_DIFFICULTIES.length;
}

/** The mods keep their order. Each one's cards go from easy to hard, and those with no difficulty come last. */
export function groupedByMod(cards: readonly ScenarioCard[]): { mod: string; cards: ScenarioCard[] }[] {
  return [...new Set(cards.map(({ mod }) => mod))].map((mod) => ({
    mod,
    cards: cards.filter((card) => card.mod === mod).sort((a, b) => rankOf(a) - rankOf(b)),
  }));
}
