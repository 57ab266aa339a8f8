import { checkFormat, checkRequirement } from '../../content/mod';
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
