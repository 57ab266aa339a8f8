import { LIMITS } from '../../limits';
import { error } from '../../xml/diagnostic';
import { blame, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';

/** The scenario stays within the limits on units and factions. */
export function checkSize(view: ScenarioView): ScenarioFinding[] {
  const limits = [
    ['unit', LIMITS.liveUnits, partsNamed(view, 'unit').filter((part) => !part.parent)],
    ['faction', LIMITS.factions, partsNamed(view, 'faction')],
  ] as const;
  return limits.flatMap(([tag, limit, parts]) => {
    const first = parts.at(limit);
    const message = `the scenario has ${parts.length} ${tag}s, and the limit is ${limit}`;
    return first ? [blame(error('over-limit', first.element, message, 'remove some'), first)] : [];
  });
}
