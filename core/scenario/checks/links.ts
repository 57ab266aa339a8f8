import { adviseOnName } from '../../content/fields/nearest';
import { error } from '../../xml/diagnostic';
import { linkTargets } from '../link-targets';
import { blame, type ScenarioFinding, type ScenarioView } from '../view';

/** Each search for a near name goes through every id, so only the first few links get one. */
const MOST_SEARCHES = 50;

/** Every link names something that is there. Links to one missing name share one finding. */
export function checkLinks(view: ScenarioView): ScenarioFinding[] {
  const findings = new Map<string, ScenarioFinding>();
  for (const part of view.parts) {
    for (const { target, id, at } of part.links) {
      const ids = linkTargets(view, part, target);
      if (!ids || ids.has(id)) continue;
      const isVariable = target === 'variable';
      const message = isVariable ? `no action sets the variable "${id}"` : `there is no ${target} "${id}"`;
      const otherwise = `add ${isVariable ? 'a <set> or an <add> for it' : `that ${target}`}, or name another`;
      const earlier = findings.get(message);
      const suggestion =
        earlier || findings.size >= MOST_SEARCHES ? otherwise : adviseOnName(id, ids, otherwise);
      const finding = blame(error('unknown-reference', at, message, suggestion), part);
      if (earlier) earlier.culprits.push(...finding.culprits);
      else findings.set(message, finding);
    }
  }
  return [...findings.values()];
}
