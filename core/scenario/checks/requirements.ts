import { checkFormat, checkRequirement } from '../../content/mod';
import { widen } from '../editing/requirements';
import { blame, partsNamed, type ScenarioFinding, type ScenarioView } from '../view';

/** This release can read the file, and the mods that it requires are there in the right versions. */
export function checkRequirements(view: ScenarioView): ScenarioFinding[] {
  const missing = partsNamed(view, 'requires').flatMap((part) =>
    checkRequirement(view.catalog, part.value, part.element).map((finding) => blame(finding, part)),
  );
  return [
    ...checkFormat(view.scenario.format, view.document.root).map((finding) => blame(finding)),
    ...missing,
  ];
}

/** An unknown name that another loaded mod defines is mended by requiring that mod. */
export function withRequirementFix(view: ScenarioView, finding: ScenarioFinding): ScenarioFinding {
  const mod = finding.toRequire;
  return mod === undefined
    ? finding
    : { ...finding, fix: { label: `Require ${mod}`, apply: () => widen(view, [mod]).document } };
}
