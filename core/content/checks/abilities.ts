import type { DefinitionCheck } from './check';

export const checkCloak: DefinitionCheck = (perk, { isSure, report }) => {
  if (perk.tag !== 'perk' || !perk.cloaks || !perk.harmful || !isSure(perk, 'cloaks', 'harmful')) return;
  const message = 'a harmful perk is given to enemies, so this one hides them';
  report(perk, 'harmful', 'harmful-cloak', message, 'remove harmful, or cloaks');
};

export const checkLaunches: DefinitionCheck = (ability, { isSure, report }) => {
  if (ability.tag !== 'ability') return;
  for (const effect of ability.effects) {
    if (effect.tag !== 'launch' || !isSure(effect)) continue;
    const { count, maxActive = count } = effect;
    if (count <= maxActive) continue;
    const message = `it launches ${count} at a time, but only ${maxActive} may be out at once`;
    report(effect, 'count', 'launch-over-limit', message, `use ${maxActive}, or raise max-active`);
  }
};
