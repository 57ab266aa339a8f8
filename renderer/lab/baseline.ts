import { BadStudy, type Series } from '../../core/lab/study';
import { compareSeries, type Comparison } from '../../core/lab/summary';
import type { LabState, Result } from './store';

/** What a new result is compared with: the last one, unless another is pinned or nothing was edited in between. */
export function baselineFor(
  { result, baseline, isPinned }: Pick<LabState, 'result' | 'baseline' | 'isPinned'>,
  next: Result,
): Result | undefined {
  const kept = baseline?.subject === next.subject ? baseline : undefined;
  if (result?.subject !== next.subject || (kept && isPinned)) return kept;
  return result.study.fingerprint === next.study.fingerprint ? (kept ?? result) : result;
}

/** How a series differs from the same one of the baseline, or why that cannot be told. */
export function comparisonOf(baseline: Result | undefined, series: Series): Comparison | string | undefined {
  const before = baseline?.study.series.find(
    ({ value, pair }) => value === series.value && pair?.join() === series.pair?.join(),
  );
  try {
    return before && compareSeries(before, series);
  } catch (cause) {
    if (cause instanceof BadStudy) return `Nothing to compare: ${cause.message}.`;
    throw cause;
  }
}
