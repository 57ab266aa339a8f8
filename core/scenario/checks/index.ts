import { withoutIgnored } from '../../content/fields/ignore';
import { error, isError } from '../../xml/diagnostic';
import { blame, type ScenarioFinding, type ScenarioView } from '../view';
import { checkBoarding } from './boarding';
import { BROKEN_TYPE, checkBrokenTypes } from './broken-types';
import { checkCargo } from './cargo';
import { checkDeployment } from './deployment';
import { checkFits } from './fits';
import { checkIds } from './ids';
import { checkLinks } from './links';
import { checkLogic } from './logic';
import { checkOverlaps } from './overlaps';
import { checkPlayable } from './playable';
import { checkPrompts } from './prompts';
import { checkRequirements, withRequirementFix } from './requirements';
import { checkRoles } from './roles';
import { checkSides } from './sides';
import { checkSize } from './size';
import { checkStartingDamage } from './starting-damage';
import { checkTrades } from './trades';

const CHECKS = [
  checkRequirements,
  checkSize,
  checkIds,
  checkLinks,
  checkBrokenTypes,
  checkFits,
  checkRoles,
  checkBoarding,
  checkSides,
  checkPlayable,
  checkOverlaps,
  checkDeployment,
  checkStartingDamage,
  checkCargo,
  checkTrades,
  checkPrompts,
];

/** Everything that is wrong with a scenario. It can be played when none of this is an error. */
export function checkScenario(view: ScenarioView): ScenarioFinding[] {
  const { root } = view.document;
  if (root.name !== 'scenario') return view.findings;
  const findings = [
    ...view.findings.map((finding) => withRequirementFix(view, finding)),
    ...CHECKS.flatMap((check) => check(view)),
  ];
  if (!view.scope.complete && !findings.some(isError)) {
    const message = 'a mod that this scenario uses requires one that cannot be found';
    findings.push(blame(error(BROKEN_TYPE, root, message, 'install the missing mod')));
  }
  // An error may be what keeps the enemy away.
  const sure = findings.some(isError) ? findings.filter(({ code }) => code !== 'no-enemies') : findings;
  // What could not be read, or names nothing, may be what the logic waits for.
  const isWhole =
    !view.findings.some(isError) &&
    !findings.some(({ code }) => code === 'unknown-reference' || code === 'duplicate-id');
  return withoutIgnored(view.document, isWhole ? [...sure, ...checkLogic(view)] : sure);
}
