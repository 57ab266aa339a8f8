import { compareStudies, type StudyComparison } from '../../../core/lab/comparing';
import { BadStudy, type Study } from '../../../core/lab/study';
import { useLab, type LabState, type StudyResult } from './store';

const MOST_SHELVED = 8;
/** The last results of the latest subjects, so that a sweep in between does not cost a scenario its baseline. */
let shelved: LabState[] = [];

/** Shows a result. Its baseline is the last of its subject, unless another is pinned or nothing was edited since. */
export function takeResult(next: StudyResult): void {
  const known = [useLab.getState(), ...shelved];
  const last = known.find(({ result }) => result?.subject === next.subject);
  shelved = known.filter((each) => each.result && each !== last).slice(0, MOST_SHELVED);
  const { result, baseline, isPinned = false } = last ?? {};
  const stays = isPinned || result?.study.fingerprint === next.study.fingerprint;
  useLab.setState({ result: next, baseline: stays ? (baseline ?? result) : result, isPinned, series: 0 });
}

/** How a series differs from the same one of the baseline, or why that cannot be told. */
export function comparisonOf(
  baseline: StudyResult | undefined,
  study: Study,
  series: number,
): StudyComparison | string | undefined {
  try {
    return baseline && compareStudies(baseline.study, study, series);
  } catch (cause) {
    if (cause instanceof BadStudy) return `Nothing to compare: ${cause.message}.`;
    throw cause;
  }
}
